// make24 solve
#include "api/wording/search_remarks.hpp"
#include "cli/solve_file.hpp"
#include "cli/solve_report.hpp"
#include "cli/solve_targets.hpp"
#include "cli/verify_options.hpp"
#include "eval/rules/game.hpp"
#include "eval/rules/puzzle_text.hpp"
#include "solver/puzzles/deal.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

Puzzle choose_puzzle(const Arguments& arguments, Request& request, Output& output) {
  if (!arguments.operands().empty())
    return read_given_puzzle(arguments, request, arguments.joined_operands());
  Puzzle puzzle = draw_puzzle(request.game, request.dealing.seed, request.dealing.large);
  if (!arguments.has("json"))
    output.line(say({Remark::dealt_cards, print_puzzle_briefly(puzzle)}, request.voice));
  output.flush();
  return puzzle;
}

Exit run_solve(const Arguments& arguments, Output& output) {
  arguments.forbid_together("first", "limit");
  arguments.forbid_together("first", "count");
  arguments.forbid_together("count", "steps");
  arguments.forbid_together("missing", "from");
  const std::optional<std::string> path = arguments.text("from");
  if (path && !arguments.operands().empty()) throw InputError(Usage::cards_and_file);

  Request request = arguments.request();
  if (arguments.has("count") && !request.solving.closest) {
    arguments.note_unused({"style"}, Unused::with_count);
    request.solving.order = Order::found;
  }
  const ReadOptions reading = read_puzzle_file_flags(arguments, request, "from");
  if (asks_for_each_target(arguments, request.game))
    return solve_each_target(arguments, request, output);
  if (request.only_missing) throw InputError(SearchRemark::missing_needs_targets);
  SolveReport report(arguments, request,
                     path ? SolveReport::Label::brief : SolveReport::Label::none, output);
  if (path) {
    note_hand_is_given(arguments);
    return solve_file(*path, reading, request, report, output);
  }
  const Puzzle puzzle = choose_puzzle(arguments, request, output);
  const Exit status =
      report.write(puzzle, watched(request, [&](const Limits& limits, Watch&) {
                     return solve(puzzle, request.game.rules, request.solving, limits);
                   }));
  report.finish();
  return status;
}

}  // namespace

Command solve_command() {
  return {"solve",
          "[CARD...]",
          "List the solutions of a hand, the simplest first",
          {{"Options",
            {option_named("first"),
             option_named("limit"),
             {"count", "", "Print only the number of solutions"},
             {"steps", "", "Show each solution step by step"},
             option_named("closest"),
             option_named("missing"),
             option_named("distinct"),
             option_named("order"),
             option_named("rate"),
             {"from", "FILE", "Solve each hand of a file. Give - for standard input"},
             option_named("style"),
             option_named("seed"),
             option_named("large"),
             kJsonOption}},
           puzzle_file_group(),
           rule_group(),
           limit_group()},
          {{"make24 solve 3 3 8 8", "Every solution of a hand"},
           {"make24 solve", "Deal a random hand and solve it"},
           {"make24 solve 25 50 75 100 3 6 -t 952 --rules countdown --first --steps",
            "One Countdown solution, with its working"},
           {"make24 solve 1 2 3 4 --targets 1-100 --order natural", "A solution for each target"},
           {"make24 solve --rules four-fours", "The table of four fours, from 1 to 100"},
           {"make24 solve 2025 --rules year --missing", "What the digits of a year cannot make"},
           {"make24 solve --from hands.txt --count", "Count the solutions of many hands"}},
          run_solve};
}

}  // namespace make24
