// A search for the target as a player might make it, with its dead ends kept.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "eval/evaluate.hpp"
#include "support/work/limits.hpp"
#include "verify/position.hpp"

namespace make24 {

enum class SearchStrategy : std::uint8_t { depth_first, breadth_first, direct };

inline constexpr std::size_t kLargestSearchBudget = 100'000;

struct SearchOptions {
  SearchStrategy strategy = SearchStrategy::depth_first;
  std::size_t budget = 1000;     ///< the most steps, unless a solution needs more
  std::size_t width = SIZE_MAX;  ///< the most steps from one position
};

/// A value on the table. Ids run as on a board: the dealt cards, and then each step's result.
struct Held {
  Rational value;
  CardId id;
};

struct SearchStep {
  std::optional<std::size_t> parent;  ///< the step that it goes on from, unless from the deal
  Step step;
  std::vector<Held> left;
  bool solvable;
};

struct WorkedSearch {
  Puzzle puzzle;
  std::vector<SearchStep> steps;
  std::optional<Tree> solution;  ///< missing if there is none
  /// The search did not settle the puzzle, so the solver gave the ending.
  bool guided = true;
};

/// The same arguments give the same steps on every machine. Throws Stopped if the puzzle or a label
/// is not decided within `limits`, which hold for each by itself.
WorkedSearch work_search(const Puzzle& puzzle, const Rules& rules, const SearchOptions& options,
                         std::uint64_t seed, const Limits& limits);

}  // namespace make24
