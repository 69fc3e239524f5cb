#pragma once

#include "solver/classic/workspace.hpp"
#include "solver/solve.hpp"

namespace make24 {

class TargetSurvey;

/// `solve` for work that brings its own workspace, and with it its rules and limits.
Solutions solve_with(Workspace& workspace, const Puzzle& puzzle, const SolveOptions& options,
                     const TargetSurvey* survey = nullptr);

}  // namespace make24
