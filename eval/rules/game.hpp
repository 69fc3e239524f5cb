// A member of the family of games: its rules, its deck and its targets.
#pragma once

#include <cassert>
#include <cstdint>
#include <optional>
#include <string>

#include "eval/rules/deck.hpp"
#include "eval/rules/puzzle.hpp"
#include "eval/rules/rules.hpp"

namespace make24 {

/// The whole numbers from `first` to `last`.
struct TargetRange {
  std::int64_t first;
  std::int64_t last;

  [[nodiscard]] std::uint64_t size() const { return static_cast<std::uint64_t>(last - first) + 1; }
  [[nodiscard]] std::int64_t at(std::uint64_t index) const {
    assert(index < size());
    return first + static_cast<std::int64_t>(index);
  }
};

/// Everything that the rule flags set: how cards combine, and which puzzles are dealt.
struct Game {
  Rules rules;
  Rational target = kClassicTarget;
  /// If set, dealt and counted puzzles take their targets from here, not from `target`.
  std::optional<TargetRange> targets;
  std::size_t size = 4;
  Deck deck{{{1, 13}}};
  /// The copies that were set for every rank, which a new deck keeps.
  std::optional<std::size_t> copies;
  /// If set, dealt hands have from `size` cards up to this many.
  std::optional<std::size_t> largest_size;
  /// A dealt puzzle's target is one more card from the deck, as in Krypto. `targets` spans the
  /// deck.
  bool target_is_card = false;
  /// The game is to make each of `targets` from one hand, as in four fours.
  bool every_target = false;
  /// The cards are digits, so a hand may be written as one number: `2025`.
  bool of_digits = false;

  /// As on television.
  static Game countdown();
  /// Countdown as language models are trained on it.
  static Game tinyzero();
  static Game four_fours();
  static Game year();
  static Game train();
  static Game krypto();

  /// The hand, if the deck has no other: `4 4 4 4` in four fours.
  [[nodiscard]] std::optional<Hand> only_hand() const;
  /// Makes the last card the target, if the game has such a card and the hand is one too long.
  bool take_target_card(Puzzle& puzzle) const;
  [[nodiscard]] std::size_t most_cards() const { return largest_size.value_or(size); }
  /// The same game with a deck of what its cards count; see `Rules::faces`.
  [[nodiscard]] Game as_dealt() const;
};

/// A puzzle of this game on a line. Either all of a game's lines show their target, or none does.
std::string print_dealt_puzzle(const Puzzle& puzzle, const Game& game);

}  // namespace make24
