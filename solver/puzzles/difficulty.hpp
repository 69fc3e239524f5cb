// How hard a puzzle is for a person. docs/difficulty.md has the reasoning and the fit.
//
// Links and worksheet codes choose their hands by it, so no puzzle's rating may ever change.
#pragma once

#include <compare>
#include <optional>
#include <vector>

#include "solver/workspace.hpp"

namespace make24 {

/// For a solvable puzzle, a number above 0 that rises with hardness, in hundredths. It is the same
/// on every platform. Throws Stopped.
double difficulty(const Puzzle& puzzle, Workspace& workspace);

/// A puzzle's place among others of its game, far finer than hundredths. A greater one is harder.
struct Hardness {
  std::size_t extras;  ///< how far down the list of the allowed extras a solution has to go
  __uint128_t work;

  auto operator<=>(const Hardness&) const = default;
};

/// Rates the many puzzles of a worksheet's pool. Where the difficulty would be dear to work out,
/// it goes by the extras that a puzzle needs and the size of its numbers.
class HardnessRater {
 public:
  HardnessRater(const Rules& rules, Budget& budget);

  /// Nothing for a puzzle with no solution. Workers may call this side by side. Throws Stopped.
  std::optional<Hardness> rate(const Puzzle& puzzle, unsigned worker);

 private:
  /// For the four operators, and then with one more extra each.
  std::vector<Workspaces> rungs_;
};

}  // namespace make24
