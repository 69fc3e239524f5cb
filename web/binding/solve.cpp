// Searches. A page stops one by ending its worker, so each reports what it has on the way.
#include <algorithm>

#include "api/wording/page_errors.hpp"
#include "eval/evaluate.hpp"
#include "support/text/input_error.hpp"
#include "web/binding/call.hpp"

namespace make24::web {
namespace {

constexpr std::uint64_t kMostTargets = 1000;
constexpr std::size_t kTargetsBetweenReports = 20;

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
  const auto solution = [](const PackedTree& each) { return expression(each.unpack()); };
  return object({{"solvable", found.solvable},
                 {"solutions", array(found.trees, solution)},
                 {"complete", found.complete},
                 {"closest", found.closest ? expression(found.closest->tree) : val::null()},
                 {"stop", found.stop == Stop::none ? val::null() : val(call.say(found.stop))}});
}

namespace {

val call_solve(Call& call) {
  const Puzzle puzzle = call.puzzle();
  const Rules& rules = call.request.game.rules;
  const Solutions first = make24::solve(puzzle, rules, {.first = true}, call.limits());
  SolveOptions options = call.request.solving;
  if (options.first || !first.solvable.has_value()) return solutions_object(call, first);

  call.report_partial(solutions_object(call, first));
  options.closest = true;
  Solutions all = make24::solve(puzzle, rules, options, call.limits());
  all.solvable = first.solvable;
  if (all.trees.empty()) all.trees = first.trees;
  return solutions_object(call, all);
}

val call_targets(Call& call) {
  const Hand hand = call.puzzle().cards;
  const std::optional<TargetRange>& range = call.request.game.targets;
  if (!range || range->size() > kMostTargets) throw InputError(PageError::map_size, kMostTargets);
  call.request.solving.first = true;
  val map = val::array();
  std::size_t count = 0;
  const auto visit = [&](const Puzzle& puzzle, const Solutions& found) {
    map.call<void>("push", reach_object(puzzle, found));
    if (++count % kTargetsBetweenReports == 0) call.report_partial(map);
    return Flow::go_on;
  };
  const Stop stop = solve_targets(hand, *range, call.request.game.rules, call.request.solving,
                                  call.limits(), visit);
  call.request.notes.clear();  // no default target was used
  if (stop != Stop::none) call.request.notes.emplace_back(stop);
  return map;
}

const Method kSolve("solve", call_solve);
const Method kTargets("targets", call_targets);

}  // namespace
}  // namespace make24::web
