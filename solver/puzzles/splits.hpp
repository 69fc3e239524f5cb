// Dealing the splits of a data set, such that none gives another away.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "solver/puzzles/deal.hpp"

namespace make24 {

/// What no two splits may share.
enum class HoldOut : std::uint8_t { hand, target, puzzle };

/// Kinds of InputError. The first two values are how many puzzles are needed, and how many exist.
enum class SplitRefusal : std::uint8_t {
  too_few,
  too_few_of_size,  ///< and the size of a hand
  too_few_apart,    ///< and how many could be dealt
  one_target,       ///< it has no values
};

/// Equal for two puzzles just when one gives the other away.
std::string held_out_key(const Puzzle& puzzle, HoldOut hold_out, const Rules& rules);

/// Whether the game has the puzzle's hand, its target, or both.
bool could_deal(const Game& game, const Puzzle& puzzle, HoldOut part);

struct Splits {
  std::vector<std::vector<DealtPuzzle>> puzzles;  ///< by split
  Stop stop = Stop::none;                         ///< why there are fewer than were asked for
};

/// No puzzle is dealt twice. Each split has as many hands of one size as of another, among the
/// sizes that have such puzzles. What `options.exclude` gives away is left out. The puzzles and
/// their cards come in any order. Throws InputError if too few puzzles exist.
Splits deal_splits(Game game, const DealOptions& options, std::span<const std::size_t> counts,
                   HoldOut hold_out, const Limits& limits);

}  // namespace make24
