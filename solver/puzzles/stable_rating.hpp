// A ranking of puzzles that worksheet codes rest on, so it must never change. It follows
// `difficulty`, in whole numbers and with constants of its own, which leaves that free to improve.
#pragma once

#include <compare>
#include <deque>
#include <optional>

#include "solver/classic/workspace.hpp"

namespace make24 {

/// A greater one is harder.
struct StableRating {
  std::size_t extras;  ///< how far down the list of the allowed extras a solution has to go
  __uint128_t work;

  auto operator<=>(const StableRating&) const = default;
};

class StableRater {
 public:
  StableRater(const Rules& rules, Budget& budget);

  /// Nothing for a puzzle with no solution. Workers may call this side by side. Throws Stopped.
  std::optional<StableRating> rate(const Puzzle& puzzle, unsigned worker);

 private:
  /// For the four operators, and then with one more extra each.
  std::deque<Workspaces> rungs_;
};

}  // namespace make24
