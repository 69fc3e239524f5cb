#include "solver/general/general.hpp"

#include <algorithm>

#include "solver/general/solver.hpp"
#include "support/work/parallel.hpp"

namespace make24::general {

bool is_solvable(const Hand& cards, const Rational& target, Workspace& workspace) {
  return Solver::of(workspace, values_of(cards)).makes(target);
}

std::optional<Tree> find_plan(std::span<const Rational> hand, const Rational& target,
                              Workspace& workspace) {
  Solver& solver = Solver::of(workspace, hand);
  std::optional<Tree> plan;
  solver.each_choice([&](const Selection& some) {
    std::vector<Tree> holes;
    for (const std::size_t at : some.positions) holes.push_back(Tree::hole(at));
    plan = solver.find_one(some, target, holes);
    return stop_if(plan.has_value());
  });
  if (!plan) solver.vouch_for_failure();
  return plan;
}

void mark_targets(const Hand& cards, TargetRange targets, Workspace& workspace,
                  std::span<std::uint8_t> made) {
  Solver& solver = Solver::of(workspace, values_of(cards));
  for (std::size_t at = 0; at < made.size(); ++at) made[at] = solver.makes(targets.at(at));
}

Searched find_missing(const Hand& cards, TargetRange targets, const Rules& rules,
                      const Limits& limits, const MissingVisitor& visit) {
  constexpr std::uint64_t kLargestBlock = 4096;
  enum class Known : std::uint8_t { nothing, made, missing };
  Budget budget(limits);
  Workspace workspace(rules, budget);
  Solver& solver = Solver::of(workspace, values_of(cards));
  solver.gather_workers();
  const Budget::Stage stage(budget, Activity::searching, targets.size());
  // Blocks start small, so that the first answers come at once. All threads share the tables.
  std::vector<Known> block;
  std::uint64_t done = 0;
  while (done < targets.size()) {
    const std::uint64_t size = std::min({done + 1, kLargestBlock, targets.size() - done});
    block.assign(static_cast<std::size_t>(size), Known::nothing);
    const Stop stop = run_until_stopped([&] {
      budget.check();
      parallel_for(block.size(), budget, [&](std::size_t at, unsigned worker) {
        block[at] = solver.makes(targets.at(done + at), worker) ? Known::made : Known::missing;
        stage.advance();
      });
    });
    for (std::size_t at = 0; at < block.size() && block[at] != Known::nothing; ++at) {
      const std::int64_t target = targets.at(done++);
      if (block[at] == Known::missing && stops(visit(target))) return {done};
    }
    if (stop != Stop::none) return {done, stop};
  }
  return {done};
}

}  // namespace make24::general
