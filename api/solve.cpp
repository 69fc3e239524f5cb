#include "api/solve.hpp"

#include <cassert>

#include "api/wording/command_remarks.hpp"
#include "api/wording/search_remarks.hpp"
#include "api/wording/solution_text.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

SolveJob choose_targets(Request& request, GivenHand hand) {
  const Game& game = request.game;
  SolveJob job{.rules = game.rules, .options = solve_options(request)};
  const bool has_range = game.targets && !hand.target;
  if (request.only_missing) {
    if (!has_range) throw InputError(SearchRemark::missing_needs_targets);
    request.note_unused({"limit", "steps", "closest", "distinct", "order", "rate", "style"},
                        SearchRemark::unused_with_missing);
    job.kind = SolveJob::Kind::missing_targets;
  } else if (has_range && (game.every_target || request.has("targets"))) {
    job.kind = SolveJob::Kind::each_target;
    job.options.first = !job.options.limit && !request.only_count;
  } else {
    job.puzzle = request.puzzle_of(std::move(hand));
    return job;
  }
  job.puzzle.cards = std::move(hand.cards);
  job.targets = *game.targets;
  return job;
}

std::string steps_as_json(std::span<const PackedTree> solutions, Style style) {
  std::string json = "[";
  for (const PackedTree& solution : solutions) {
    if (json.size() > 1) json += ',';
    append_json_strings(json, print_steps(solution.unpack(), style));
  }
  return json + ']';
}

std::string closest_as_json(const Closest& closest, PrintOptions printing) {
  std::string json;
  JsonObject(json)
      .text("expression", print_as_grouped(closest.tree, printing))
      .exact("value", closest.value)
      .exact("distance", closest.distance)
      .boolean("proven", closest.proven)
      .end();
  return json;
}

}  // namespace

SolveOptions solve_options(Request& request) {
  request.forbid_together("first", "limit");
  request.forbid_together("first", "count");
  request.forbid_together("count", "steps");
  SolveOptions options = request.solving;
  if (request.only_count && !options.closest) {
    request.note_unused({"style"}, Unused::with_count);
    options.order = Order::found;
  }
  return options;
}

SolveJob solve_job(Request& request, GivenHand hand) {
  SolveJob job = choose_targets(request, std::move(hand));
  const bool range_is_used = job.kind != SolveJob::Kind::one_target;
  request.note_unused(dealing_options({range_is_used ? "" : "targets", "seed"}),
                      Unused::hand_is_given);
  return job;
}

SolveJob solve_job_for_drawn_hand(Request& request) {
  const Game& game = request.game;
  Puzzle drawn = draw_puzzle(game, request.dealing.seed, request.dealing.large);
  GivenHand hand{std::move(drawn.cards)};
  if (!game.every_target && !request.only_missing) hand.target = std::move(drawn.target);
  return choose_targets(request, std::move(hand));
}

Solved::Solved(Puzzle of, Solutions solutions, const Rules& rules)
    : puzzle(std::move(of)),
      found(std::move(solutions)),
      scope(found.solvable == false ? scope_of(rules) : Scope()) {}

std::optional<Message> Solved::shortfall() const {
  if (found.too_many) return Message(Remark::too_many_to_list, puzzle.cards.size());
  if (found.stop == Stop::none) return std::nullopt;
  if (!found.solvable) return Message(Remark::stopped, found.stop);
  if (*found.solvable) return Message(Remark::list_cut, found.trees.size(), found.stop);
  return Message(Remark::closest_stopped, found.stop);
}

Solved run(const SolveJob& job, const Limits& limits) {
  assert(job.kind == SolveJob::Kind::one_target);
  return {job.puzzle, solve(job.puzzle, job.rules, job.options, limits), job.rules};
}

SolveTotals run(const SolveJob& job, const Limits& limits,
                const std::function<void(const Solved&)>& visit) {
  SolveTotals totals;
  bool decided = true;
  std::uint64_t finished = 0;
  const auto report = [&](const Solved& solved) {
    decided = decided && solved.found.solvable.has_value();
    if (solved.found.solvable == false) ++totals.missing;
    ++finished;
    visit(solved);
    return Flow::go_on;
  };

  Stop stop = Stop::none;
  if (job.kind == SolveJob::Kind::one_target) {
    report(run(job, limits));
  } else if (job.kind == SolveJob::Kind::each_target) {
    stop = solve_targets(job.puzzle.cards, job.targets, job.rules, job.options, limits,
                         [&](const Puzzle& puzzle, const Solutions& found) {
                           return report({puzzle, found, job.rules});
                         });
  } else {
    Solved gap(job.puzzle, {.solvable = false, .complete = true}, job.rules);
    const auto report_gap = [&](std::int64_t target) {
      gap.puzzle.target = target;
      report(gap);
      return stop_if(job.options.first);
    };
    const Searched searched =
        find_missing(job.puzzle.cards, job.targets, job.rules, limits, report_gap);
    finished = searched.decided;
    stop = searched.stop;
  }

  if (stop != Stop::none)
    totals.shortfall = Message(Remark::targets_stopped, finished, job.targets.size(), stop);
  if (totals.missing > 0) {
    totals.solvable = false;
    totals.scope = scope_of(job.rules);
  } else if (decided && stop == Stop::none) {
    totals.solvable = true;
  }
  return totals;
}

void write_fields(JsonObject& object, const Solved& solved, const Request& request) {
  const Solutions& found = solved.found;
  object.puzzle(solved.puzzle)
      .boolean("solvable", found.solvable)
      .count("count", found.trees.size())
      .boolean("complete", found.complete);
  if (!request.only_count)
    object.texts("solutions", print_solutions(found.trees, request.printing));
  if (request.with_steps) object.raw("steps", steps_as_json(found.trees, request.printing.style));
  if (found.closest) object.raw("closest", closest_as_json(*found.closest, request.printing));
  if (request.solving.rate) object.raw("difficulty", print_difficulty(found.difficulty));
  object.scope(solved.scope, request.voice);
}

}  // namespace make24
