// Every expression over a hand: card orders x bracket shapes x operators. This is the definition of
// the game, against which the search is tested.
#pragma once

#include "ast/tree.hpp"
#include "eval/rules/rules.hpp"
#include "solver/function_ref.hpp"
#include "support/work/budget.hpp"
#include "support/work/flow.hpp"

namespace make24 {

using TreeVisitor = FunctionRef<Flow(const Tree&)>;

/// Visits each tree that the rules let one write with the cards, once, whatever its value. Beyond
/// the four operators it leaves out those with a forbidden step, or one that changes nothing.
Flow enumerate_trees(const Hand& cards, const Rules& rules, TreeVisitor visit);

/// Visits the trees that solve the puzzle.
Flow enumerate_solutions(const Puzzle& puzzle, const Rules& rules, Meter& meter, TreeVisitor visit);

}  // namespace make24
