// Every expression over a hand: card orders x bracket shapes x operators. This is the definition of
// the game, against which the search is tested.
#pragma once

#include <cstdint>
#include <functional>

#include "ast/tree.hpp"
#include "rules/rules.hpp"
#include "support/work/budget.hpp"

namespace make24 {

/// Returns false to stop.
using TreeVisitor = std::function<bool(const Tree&)>;

/// Visits each tree that the rules let one write with the cards, once, whatever its value.
void enumerate_trees(const Hand& cards, const Rules& rules, const TreeVisitor& visit);

/// Visits the trees that solve the puzzle, and returns how many trees were examined.
std::uint64_t enumerate_solutions(const Puzzle& puzzle, const Rules& rules, Meter& meter,
                                  const TreeVisitor& visit);

}  // namespace make24
