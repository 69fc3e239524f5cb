#include "solver/general/general.hpp"

namespace make24::general {

// No option sets such rules yet, so every question is left undecided.

bool is_solvable(const Hand&, const Rational&, Workspace&) { throw Stopped{Stop::effort}; }

std::optional<Tree> find_plan(std::span<const Rational>, const Rational&, Workspace&) {
  throw Stopped{Stop::effort};
}

Listed collect_solutions(const Puzzle&, const SolveOptions&, Workspace&, SolutionList&) {
  throw Stopped{Stop::effort};
}

bool can_list(const Hand&, const Rules&, Distinct) { return false; }

void find_closest(const Puzzle&, Workspace&, std::optional<Closest>&) {
  throw Stopped{Stop::effort};
}

void mark_targets(const Hand&, TargetRange, Workspace&, std::span<std::uint8_t>) {
  throw Stopped{Stop::effort};
}

Stop solve_targets(const Hand&, TargetRange, const Rules&, const SolveOptions&, const Limits&,
                   const TargetVisitor&) {
  return Stop::effort;
}

Stop find_missing(const Hand&, TargetRange, const Rules&, const Limits&, const MissingVisitor&) {
  return Stop::effort;
}

}  // namespace make24::general
