// How hard a puzzle is for a person. docs/difficulty.md has the reasoning and the fit.
#pragma once

#include "solver/tables.hpp"

namespace make24 {

/// For a solvable puzzle, a number above 0 that rises with hardness, in hundredths. It is the same
/// on every platform. Throws Stopped.
double difficulty(const Puzzle& puzzle, Tables& tables);

}  // namespace make24
