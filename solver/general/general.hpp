// The questions of strategy.hpp, for rules that go beyond the four operators.
#pragma once

#include "solver/function_ref.hpp"
#include "solver/general/moves.hpp"
#include "solver/strategy.hpp"

namespace make24::general {

bool is_solvable(const Hand& cards, const Rational& target, Workspace& workspace);

/// A numeral such as `44` or `.4` stands in the plan as it is written, and has no hole.
std::optional<Tree> find_plan(std::span<const Rational> hand, const Rational& target,
                              Workspace& workspace);

Listed collect_solutions(const Puzzle& puzzle, const SolveOptions& options, Workspace& workspace,
                         SolutionList& list);

bool can_list(const Hand& cards, const Rules& rules, Distinct level);

using PlainVisitor = FunctionRef<void(const Selection& cards, const Tree& tree, Rarity rarity)>;

/// Visits each tree that is little rarer than the plainest with the same cards. Of a large hand's,
/// it visits one.
void each_plain_solution(const Puzzle& puzzle, Workspace& workspace, PlainVisitor visit);

void find_closest(const Puzzle& puzzle, Workspace& workspace, std::optional<Closest>& best);

void mark_targets(const Hand& cards, TargetRange targets, Workspace& workspace,
                  std::span<std::uint8_t> made);

Searched find_missing(const Hand& cards, TargetRange targets, const Rules& rules,
                      const Limits& limits, const MissingVisitor& visit);

}  // namespace make24::general
