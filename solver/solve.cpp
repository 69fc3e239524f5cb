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
  // Up to here, all the threads have the memory to search side by side.
  constexpr std::size_t kLargestLight = 9;
  constexpr std::size_t kLeastSurveyed = 6;
  Budget budget(limits);
  Workspaces workspaces(rules, budget);
  std::optional<TargetSurvey> survey;
  if (options.first && !rules.are_general() && cards.size() >= kLeastSurveyed)
    survey.emplace(cards, targets, TargetSurvey::Wants::plans, workspaces.of(0));
  const auto is_light = [&](const Puzzle& puzzle) {
    if (!survey) return is_small_hand(cards);
    return cards.size() <= kLargestLight || survey->is_settled(puzzle.target.to_integer().value());
  };
  const Budget::Stage stage(budget, Activity::searching, targets.size());
  std::uint64_t ready = survey ? 0 : targets.size();
  std::vector<Puzzle> batch;
  for (std::uint64_t done = 0; done < targets.size(); done += batch.size()) {
    if (done == ready) {
      const Stop stop = run_until_stopped([&] { ready += survey->advance().size(); });
      if (stop != Stop::none) return stop;
    }
    // Batches start small, so that the first answers come at once. A heavy target needs every
    // thread and all the memory.
    const std::uint64_t most =
        std::min({done + 1, 64 * std::uint64_t{std::max(limits.threads, 1U)}, ready - done});
    batch.assign(1, {cards, targets.at(done)});
    while (batch.size() < most && is_light(batch.front())) {
      Puzzle next{cards, targets.at(done + batch.size())};
      if (!is_light(next)) break;
      batch.push_back(std::move(next));
    }
    std::vector<Solutions> results(batch.size());
    const Stop stop = solve_side_by_side(batch, options, budget, workspaces, results,
                                         survey ? &*survey : nullptr);
    for (std::size_t at = 0; at < batch.size(); ++at) {
      if (stop != Stop::none && !results[at].solvable) return stop;
      if (stops(visit(batch[at], results[at]))) return Stop::none;
      stage.advance();
    }
    if (stop != Stop::none) return stop;
  }
  return Stop::none;
}

Searched find_missing(const Hand& cards, TargetRange targets, const Rules& rules,
                      const Limits& limits, const MissingVisitor& visit) {
  if (rules.are_general()) return general::find_missing(cards, targets, rules, limits, visit);
  Budget budget(limits);
  Workspace workspace(rules, budget);
  TargetSurvey survey(cards, targets, TargetSurvey::Wants::verdicts, workspace);
  const Budget::Stage stage(budget, Activity::searching, targets.size());
  Searched searched;
  searched.stop = run_until_stopped([&] {
    while (searched.decided < targets.size()) {
      budget.check();
      const TargetRange block = survey.advance();
      for (std::uint64_t at = 0; at < block.size(); ++at) {
        const bool made = survey.makes(block.at(at), workspace);
        ++searched.decided;
        stage.advance();
        if (!made && stops(visit(block.at(at)))) return;
      }
    }
  });
  return searched;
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
