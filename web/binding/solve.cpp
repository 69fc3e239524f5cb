// Searches. A page stops one by ending its worker, so each reports what it has on the way.
#include <algorithm>

#include "api/solve.hpp"
#include "api/wording/page_errors.hpp"
#include "eval/evaluate.hpp"
#include "support/text/input_error.hpp"
#include "web/binding/call.hpp"

namespace make24::web {
namespace {

constexpr std::uint64_t kMostTargets = 1000;

val reach_object(const Puzzle& puzzle, const Solutions& found) {
  const Tree tree = found.trees.empty() ? Tree() : found.trees.front().unpack();
  const auto is_fraction = [](const Step& step) { return !step.result.is_integer(); };
  return object(
      {{"target", puzzle.target},
       {"solvable", found.solvable},
       {"solution", tree.empty() ? val::null() : expression(tree)},
       {"fraction", !tree.empty() && std::ranges::any_of(list_steps(tree), is_fraction)}});
}

}  // namespace

val solutions_object(const Call& call, const Solutions& found) {
  const Scope scope = found.solvable == false ? scope_of(call.request.game.rules) : Scope();
  const auto solution = [](const PackedTree& each) { return expression(each.unpack()); };
  return object({{"solvable", found.solvable},
                 {"solutions", array(found.trees, solution)},
                 {"complete", found.complete},
                 {"closest", found.closest ? expression(found.closest->tree) : val::null()},
                 {"scope", call.say(scope)},
                 {"stop", found.stop == Stop::none ? val::null() : val(call.say(found.stop))}});
}

namespace {

/// One solution comes at once, and the list follows it.
val call_solve(Call& call) {
  const Puzzle puzzle = call.puzzle();
  SolveJob job = solve_job(call.request, GivenHand{puzzle.cards, puzzle.target});
  const SolveOptions wanted = std::exchange(job.options, {.first = true});
  const Solutions first = run(job, call.limits()).found;
  if (wanted.first || !first.solvable.has_value()) return solutions_object(call, first);

  call.report_partial(solutions_object(call, first));
  job.options = wanted;
  job.options.closest = true;
  Solutions all = run(job, call.limits()).found;
  all.solvable = first.solvable;
  if (all.trees.empty()) all.trees = first.trees;
  return solutions_object(call, all);
}

/// Every report has every target, and those that are still to come are undecided.
val call_targets(Call& call) {
  Game& game = call.request.game;
  if (!game.targets || game.targets->size() > kMostTargets)
    throw InputError(PageError::map_size, kMostTargets);
  game.every_target = true;
  call.request.solving.limit.reset();
  const SolveJob job =
      solve_job(call.request, GivenHand{call.request.read_hand(call.text("puzzle")).cards});
  val map = val::array();
  for (std::uint64_t at = 0; at < job.targets.size(); ++at)
    map.call<void>("push", reach_object({{}, job.targets.at(at)}, {}));

  std::size_t finished = 0;
  const auto report = [&] { call.report_partial(map.call<val>("slice")); };
  report();
  const auto report_news = [&, reported = finished]() mutable {
    if (std::exchange(reported, finished) < finished) report();
  };
  const SolveTotals totals = run(job, call.limits(report_news), [&](const Solved& solved) {
    map.set(finished++, reach_object(solved.puzzle, solved.found));
  });
  if (totals.shortfall) call.request.notes.push_back(*totals.shortfall);
  return map;
}

const Method kSolve("solve", call_solve);
const Method kTargets("targets", call_targets);

}  // namespace
}  // namespace make24::web
