#pragma once

#include "solver/listing/solution_list.hpp"
#include "solver/workspace.hpp"

namespace make24 {

/// Adds to `list` what `list_by_search` visits, in that order, on all threads. Throws Stopped.
void list_in_parallel(const Puzzle& puzzle, Workspace& workspace, SolutionList& list);

}  // namespace make24
