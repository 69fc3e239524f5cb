#pragma once

#include "solver/solve.hpp"
#include "solver/tables.hpp"

namespace make24 {

/// `solve` for work that brings its own tables, and with them its rules and limits.
Solutions solve_with(Tables& tables, const Puzzle& puzzle, const SolveOptions& options);

}  // namespace make24
