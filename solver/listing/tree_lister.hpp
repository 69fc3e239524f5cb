// Every tree that makes a target, rebuilt from the search's hits.
#pragma once

#include <functional>

#include "solver/enumerate.hpp"
#include "solver/workspace.hpp"

namespace make24 {

/// Is asked, for each last step in turn, whether to list the solutions that end with it.
using BranchFilter = std::function<bool()>;

/// Visits solutions in a fixed order, those with fewer cards first. Without `every_tree`, most
/// trees that only regroup a sum or product are left out, and at least one tree of each algebraic
/// class is kept. Throws Stopped.
Flow list_by_search(const Puzzle& puzzle, bool every_tree, Workspace& workspace, TreeVisitor visit,
                    const BranchFilter& wanted = {});

}  // namespace make24
