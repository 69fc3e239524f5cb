// Hands, targets and puzzles from text. Each function throws InputError on bad input.
#pragma once

#include <optional>
#include <string_view>

#include "eval/rules/game.hpp"
#include "grammar/parse.hpp"
#include "support/text/message.hpp"

namespace make24 {

enum class PuzzleError : std::uint8_t {
  bad_hand,
  card_too_large,
  bad_target,
  target_too_large,
  target_divides_by_zero
};

enum class HandDoubt : std::uint8_t { one_card, split_number };

Hand read_hand(std::string_view text, Faces faces = {});

/// `24`, `-7`, `1/3` or `2.5`
Rational read_target(std::string_view text);

/// `3 3 8 8`, or with a target of its own `2 5 7 -> 17`
Puzzle read_puzzle(std::string_view text, const Rational& default_target, Faces faces = {});

/// The same by the game's rules, which may read `2025` as four digits.
Puzzle read_cards_of(const Game& game, std::string_view text, const Rational& default_target);

/// How `text` was read, if its writer may have meant another hand than that of `puzzle`: `3388` is
/// one card, and `1,000 24` is three.
std::optional<Message> doubt_about_hand(std::string_view text, const Puzzle& puzzle);

/// All of a puzzle's text that stands before an arrow.
std::string_view before_arrow(std::string_view text);

/// For cards that did not come from text: there are 1 to 64, and none is above 10^18.
void require_valid_hand(const Hand& cards);

}  // namespace make24
