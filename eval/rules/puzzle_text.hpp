// Hands, targets and puzzles from text. Each function throws InputError on bad input, and on text
// that has two readings.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "eval/rules/game.hpp"
#include "grammar/parse.hpp"
#include "support/text/message.hpp"

namespace make24 {

enum class PuzzleError : std::uint8_t {
  bad_hand,
  split_number,
  run_together,
  card_too_large,
  bad_target,
  rounded_target,
  target_too_large,
  target_divides_by_zero,
  two_targets,
  no_target,
  face_value,
};

/// Given one of these, a reader takes a text with two readings at face value, and lists its doubt.
using Doubts = std::vector<Message>*;

/// Refuses `1,000 250`, which may be two cards or three.
Hand read_hand(std::string_view text, Faces faces = {}, Doubts doubts = nullptr);

/// `24`, `-7`, `1/3` or `2.5`. Refuses `0.3333`, which `1/3` would fail to make.
Rational read_target(std::string_view text, Doubts doubts = nullptr);

/// `3 3 8 8`, or with a target of its own `2 5 7 -> 17`
Puzzle read_puzzle(std::string_view text, const Rational& default_target, Faces faces = {},
                   Doubts doubts = nullptr);

/// The same by the game's rules, which may read `2025` as four digits.
Puzzle read_cards_of(const Game& game, std::string_view text, const Rational& default_target,
                     Doubts doubts = nullptr);

/// A hand as a user gives it.
struct GivenHand {
  Hand cards;
  std::optional<Rational> target;  ///< if one came with the cards
};

/// `target` is one that was given beside the text, and an arrow must agree with it. Also refuses
/// `3388`. In a file that is one card, since `deal` may have written it.
GivenHand read_given_hand(const Game& game, std::string_view text,
                          std::optional<Rational> target = {}, Doubts doubts = nullptr);

/// `3388`, or `11013` with its ten, but not a round number.
bool may_be_run_together(std::string_view text);

/// The game has a range of targets, and nothing in the hand chooses one.
bool lacks_target(const GivenHand& hand, const Game& game);

/// The target is the hand's own, or else its last card as in Krypto, or else the game's only one.
Puzzle puzzle_of(GivenHand hand, const Game& game);

/// All of a puzzle's text that stands before an arrow.
std::string_view before_arrow(std::string_view text);

/// For cards that did not come from text: there are 1 to 64, and none is above 10^18.
void require_valid_hand(const Hand& cards);

}  // namespace make24
