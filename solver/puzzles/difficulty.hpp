// How hard a puzzle is for a person. docs/difficulty.md has the reasoning and the fit.
#pragma once

#include "solver/classic/workspace.hpp"

namespace make24 {

/// For a solvable puzzle, a number above 0 that rises with hardness, in hundredths. It is the same
/// on every platform. Throws Stopped.
double difficulty(const Puzzle& puzzle, Workspace& workspace);

}  // namespace make24
