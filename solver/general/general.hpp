// The questions of strategy.hpp, for rules that go beyond the four operators.
#pragma once

#include "solver/strategy.hpp"

namespace make24::general {

bool is_solvable(const Hand& cards, const Rational& target, Workspace& workspace);

std::optional<Tree> find_plan(std::span<const Rational> hand, const Rational& target,
                              Workspace& workspace);

Listed collect_solutions(const Puzzle& puzzle, const SolveOptions& options, Workspace& workspace,
                         SolutionList& list);

bool can_list(const Hand& cards, const Rules& rules, Distinct level);

void find_closest(const Puzzle& puzzle, Workspace& workspace, std::optional<Closest>& best);

void mark_targets(const Hand& cards, TargetRange targets, Workspace& workspace,
                  std::span<std::uint8_t> made);

Stop solve_targets(const Hand& cards, TargetRange targets, const Rules& rules,
                   const SolveOptions& options, const Limits& limits, const TargetVisitor& visit);

Stop find_missing(const Hand& cards, TargetRange targets, const Rules& rules, const Limits& limits,
                  const MissingVisitor& visit);

}  // namespace make24::general
