#pragma once

#include <cstdint>

namespace make24 {

/// Why a deal or a census cannot be made. These are kinds of InputError.
enum class PuzzleRefusal : std::uint8_t {
  deck_too_small,         ///< the deck, and the size of a hand
  more_large_than_cards,  ///< the large tiles asked for, and the size of a hand
  // The last value of these two is the least large tile.
  too_few_large,  ///< how many are needed, and how many the deck has
  too_few_small,  ///< likewise
  census_of_many_sizes,
  too_many_hands,
  too_many_targets,
  too_many_solutions,
  level_of_unsolvable,
  too_few_in_all,  ///< how many puzzles there are
  // The last value of these three is a PuzzleKind.
  only_puzzle_unfit,
  none_fit,     ///< how many puzzles there are
  too_few_fit,  ///< how many were asked for, and how many fit
};

/// What a deal asks of a puzzle.
enum class PuzzleKind : std::uint8_t {
  solvable,
  unsolvable,
  of_level,
  not_excluded,
  solvable_not_excluded,
  unsolvable_not_excluded,
  of_level_not_excluded,
};

}  // namespace make24
