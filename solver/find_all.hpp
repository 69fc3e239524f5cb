// Finding every solution. These functions throw Stopped.
#pragma once

#include "solver/enumerate.hpp"
#include "solver/tables.hpp"

namespace make24 {

/// Visits solutions in a fixed order, those with fewer cards first, and returns false if the
/// visitor stopped it. Without `every_tree`, it visits at least one tree of each algebraic class.
bool each_solution(const Puzzle& puzzle, bool every_tree, Tables& tables, const TreeVisitor& visit);

/// Whether the hand is small enough for that to finish in reasonable time and memory.
bool can_list(const Hand& cards, const Rules& rules, bool every_tree);

}  // namespace make24
