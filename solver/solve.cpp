#include "solver/solve.hpp"

#include "solver/general/general.hpp"
#include "solver/puzzles/difficulty.hpp"
#include "solver/strategy.hpp"
#include "solver/target_strategy.hpp"
#include "support/work/parallel.hpp"

namespace make24 {
namespace {

/// Says why, if the limits ended the whole work.
Stop solve_side_by_side(std::span<const Puzzle> puzzles, const SolveOptions& options,
                        Budget& budget, Workspaces& workspaces, std::span<Solutions> results,
                        const TargetSurvey* survey = nullptr) {
  return run_until_stopped([&] {
    budget.check();
    parallel_for(puzzles.size(), budget, [&](std::size_t index, unsigned worker) {
      results[index] = solve_with(workspaces.of(worker), puzzles[index], options, survey);
      // One hand may run out of memory and the next be fine; the hook ends them all.
      if (results[index].stop != Stop::none) budget.check();
    });
  });
}

}  // namespace

Solutions solve_with(Workspace& workspace, const Puzzle& puzzle, const SolveOptions& options,
                     const TargetSurvey* survey) {
  SolutionList list(puzzle, options, workspace.rules(), workspace.meter().budget());
  Listed listed = Listed::some;
  Solutions result;
  result.stop = run_until_stopped(
      [&] { listed = collect_solutions(puzzle, options, workspace, list, survey); });
  if (list.size() > 0 || result.stop == Stop::none) result.solvable = list.size() > 0;
  result.complete = listed == Listed::all && list.size() <= options.most();
  result.too_many = listed == Listed::one_of_too_many;
  result.trees = list.take_simplest(result.too_many ? 1 : options.most());
  if (options.closest && result.solvable == false) {
    result.stop = run_until_stopped([&] { find_closest(puzzle, workspace, result.closest); });
    if (result.closest && options.order == Order::natural) {
      Tree& tree = result.closest->tree;
      tree = arrange(tree, workspace.rules(), MentalCost(puzzle)).tree;
    }
  }
  if (options.rate && result.solvable == true && result.stop == Stop::none) {
    result.stop = run_until_stopped([&] { result.difficulty = difficulty(puzzle, workspace); });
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
  const Stop stop =
      solve_side_by_side(puzzles, state_->options, state_->budget, state_->workspaces, results);
  for (Solutions& each : results) {
    if (!each.solvable && each.stop == Stop::none) each.stop = stop;
  }
  return results;
}

Stop solve_targets(const Hand& cards, TargetRange targets, const Rules& rules,
                   const SolveOptions& options, const Limits& limits, const TargetVisitor& visit) {
  Budget budget(limits);
  Workspaces workspaces(rules, budget);
  std::optional<TargetSurvey> survey;
  if (TargetSurvey::pays(cards, targets, rules, options)) {
    const Stop stop = run_until_stopped([&] { survey.emplace(cards, targets, rules, budget); });
    if (stop != Stop::none && stop != Stop::memory) return stop;
  }
  const Budget::Stage stage(budget, Activity::searching, targets.size());
  // Blocks start small, so that the first answers come at once. A large hand needs every thread and
  // all the memory for each target.
  const std::uint64_t most = is_small_hand(cards) || (survey && survey->leaves_light_work())
                                 ? 64 * std::uint64_t{std::max(limits.threads, 1U)}
                                 : 1;
  std::vector<Puzzle> block;
  for (std::uint64_t done = 0; done < targets.size(); done += block.size()) {
    block.resize(static_cast<std::size_t>(std::min({done + 1, most, targets.size() - done})),
                 {cards, {}});
    for (std::size_t at = 0; at < block.size(); ++at) block[at].target = targets.at(done + at);
    std::vector<Solutions> results(block.size());
    const Stop stop = solve_side_by_side(block, options, budget, workspaces, results,
                                         survey ? &*survey : nullptr);
    for (std::size_t at = 0; at < block.size(); ++at) {
      if (stop != Stop::none && !results[at].solvable) return stop;
      if (stops(visit(block[at], results[at]))) return Stop::none;
      stage.advance();
    }
    if (stop != Stop::none) return stop;
  }
  return Stop::none;
}

Stop find_missing(const Hand& cards, TargetRange targets, const Rules& rules, const Limits& limits,
                  const MissingVisitor& visit) {
  if (rules.are_general()) return general::find_missing(cards, targets, rules, limits, visit);
  Budget budget(limits);
  Workspace workspace(rules, budget);
  const std::uint64_t most = std::clamp<std::uint64_t>(limits.memory / 16, 1, 1U << 24U);
  return run_until_stopped([&] {
    std::vector<std::uint8_t> made;
    for (std::uint64_t done = 0; done < targets.size(); done += made.size()) {
      made.assign(static_cast<std::size_t>(std::min(most, targets.size() - done)), 0);
      const TargetRange block{targets.at(done), targets.at(done + made.size() - 1)};
      const Marked marked = mark_easy_targets(cards, block, workspace, made);
      const Budget::Stage stage(budget, Activity::searching, targets.size());
      stage.advance(done);
      for (std::size_t at = 0; at < made.size(); ++at, stage.advance()) {
        if (made[at] != 0) continue;
        workspace.trim();
        workspace.meter().spend(16);
        if (marked == Marked::few && is_solvable(cards, block.at(at), workspace)) continue;
        if (marked == Marked::nearly_all && makes_hard_target(cards, block.at(at), workspace))
          continue;
        if (stops(visit(block.at(at)))) return;
      }
    }
  });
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
