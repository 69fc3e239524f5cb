// Counting over every hand of a deck.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "eval/rules/game.hpp"
#include "eval/rules/rules.hpp"
#include "solver/listing/distinct.hpp"
#include "support/work/limits.hpp"

namespace make24 {

enum class PuzzleClass : std::uint8_t {
  unsolvable,
  solvable,
  unique,     ///< it has one essential solution
  fractions,  ///< every solution has a step that gives a fraction
};

/// Which puzzles to list, and how.
struct CensusList {
  PuzzleClass of;
  /// The easiest first, once all are known. The puzzles must be solvable ones.
  bool by_difficulty = false;
  /// Called on the calling thread. A puzzle has its difficulty only in a list that is sorted by it.
  std::function<void(const Puzzle& puzzle, std::optional<double> difficulty)> visit;
};

struct CensusOptions {
  /// Also count the solutions, at this level.
  std::optional<Distinct> distinct;
  bool by_target = false;
  /// If set, gets every puzzle in order, on the calling thread.
  std::function<void(const Puzzle& puzzle, bool solvable)> each_puzzle;
  /// Each different order of a hand counts as a hand.
  bool every_order = false;
  std::optional<CensusList> list;
};

struct PuzzleCounts {
  std::uint64_t solvable = 0;
  std::uint64_t solutions = 0;
};

/// After a stop, the counts are those of the hands that were finished.
struct Census {
  std::uint64_t hands = 0;
  std::uint64_t puzzles = 0;
  PuzzleCounts total;
  std::vector<PuzzleCounts> by_target;  ///< from the first target up, if asked for
  std::uint64_t listed = 0;
  std::uint64_t hands_in_deck = 0;
  Stop stop = Stop::none;
};

/// Without `every_order` hands are sorted, which matters when the order is kept. Throws InputError
/// for a census that could never finish.
Census take_census(const Game& game, const CensusOptions& options, const Limits& limits = {});

/// The target at `index` in a census of this game.
Rational census_target(const Game& game, std::size_t index);

}  // namespace make24
