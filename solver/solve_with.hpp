#pragma once

#include "solver/classic/workspace.hpp"
#include "solver/solve.hpp"

namespace make24 {

/// `solve` for work that brings its own workspace, and with it its rules and limits.
Solutions solve_with(Workspace& workspace, const Puzzle& puzzle, const SolveOptions& options);

}  // namespace make24
