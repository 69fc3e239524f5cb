// The value nearest to a target, by meeting in the middle. docs/search.md says why it misses none.
#pragma once

#include <optional>

#include "solver/solve.hpp"
#include "solver/workspace.hpp"

namespace make24 {

/// Whether the numbers of the puzzle are within the range of `meet_for_closest`.
bool can_meet_for_closest(const Puzzle& puzzle);

/// As `scan_for_closest`, for four cards or more. Throws Stopped.
void meet_for_closest(const Puzzle& puzzle, Workspace& workspace, std::optional<Closest>& best);

}  // namespace make24
