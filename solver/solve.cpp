#include "solver/solve.hpp"

#include "ast/print.hpp"
#include "solver/solve_with.hpp"
#include "solver/strategy.hpp"
#include "support/work/parallel.hpp"

namespace make24 {

Solutions solve_with(Workspace& workspace, const Puzzle& puzzle, const SolveOptions& options) {
  SolutionList list(options.distinct, workspace.rules(), workspace.meter().budget());
  Listed listed = Listed::some;
  Solutions result;
  result.stop =
      run_until_stopped([&] { listed = collect_solutions(puzzle, options, workspace, list); });
  if (list.size() > 0 || result.stop == Stop::none) result.solvable = list.size() > 0;
  result.complete = listed == Listed::all && list.size() <= options.most();
  result.too_many = listed == Listed::one_of_too_many;
  result.trees = list.take_simplest(options.most());
  for (const PackedTree& tree : result.trees)
    result.list.push_back(print(tree.unpack(), {.keep_tree = true}));
  if (options.closest && result.solvable == false) {
    result.stop = run_until_stopped([&] { find_closest(puzzle, workspace, result.closest); });
  }
  return result;
}

Solutions solve(const Puzzle& puzzle, const Rules& rules, const SolveOptions& options,
                const Limits& limits) {
  Budget budget(limits);
  Workspace workspace(rules, budget);
  return solve_with(workspace, puzzle, options);
}

struct BatchSolver::State {
  State(const Rules& rules, const SolveOptions& wanted, const Limits& limits)
      : options(wanted), budget(limits), workspaces(rules, budget) {}

  SolveOptions options;
  Budget budget;
  Workspaces workspaces;
};

BatchSolver::BatchSolver(const Rules& rules, const SolveOptions& options, const Limits& limits)
    : state_(std::make_unique<State>(rules, options, limits)) {}

BatchSolver::~BatchSolver() = default;

std::vector<Solutions> BatchSolver::solve(std::span<const Puzzle> puzzles) {
  std::vector<Solutions> results(puzzles.size());
  const Stop stop = run_until_stopped([&] {
    state_->budget.check();
    parallel_for(puzzles.size(), state_->budget, [&](std::size_t index, unsigned worker) {
      Solutions& result = results[index];
      result = solve_with(state_->workspaces.of(worker), puzzles[index], state_->options);
      // One hand may run out of memory and the next be fine; the hook ends them all.
      if (result.stop != Stop::none) state_->budget.check();
    });
  });
  for (Solutions& each : results) {
    if (!each.solvable && each.stop == Stop::none) each.stop = stop;
  }
  return results;
}

Reach reach(std::span<const Rational> values, const Rational& target, const Rules& rules,
            const Limits& limits) {
  Budget budget(limits);
  Workspace workspace(rules, budget);
  Reach result;
  run_until_stopped([&] {
    const std::optional<Tree> plan = find_plan(values, target, workspace);
    result = {plan.has_value(), plan.value_or(Tree())};
  });
  return result;
}

}  // namespace make24
