// make24 solve
#include "cli/solve_file.hpp"
#include "cli/solve_report.hpp"
#include "cli/verify_options.hpp"
#include "rules/game.hpp"
#include "solver/deal.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

Puzzle choose_puzzle(const Arguments& arguments, Request& request, Output& output) {
  if (!arguments.operands().empty())
    return read_given_puzzle(arguments, request, arguments.joined_operands());
  Puzzle puzzle = draw_puzzle(request.game, request.dealing.seed);
  if (!arguments.has("json"))
    output.line(say({Remark::dealt_cards, print_puzzle_briefly(puzzle)}, request.voice));
  output.flush();
  return puzzle;
}

Exit run_solve(const Arguments& arguments, Output& output) {
  arguments.forbid_together("first", "limit");
  arguments.forbid_together("first", "count");
  arguments.forbid_together("count", "steps");
  const std::optional<std::string> path = arguments.text("from");
  if (path && !arguments.operands().empty()) throw InputError(Usage::cards_and_file);

  Request request = arguments.request();
  if (arguments.has("count") && !request.solving.closest)
    arguments.note_unused({"style"}, Unused::with_count);
  const ReadOptions reading = read_puzzle_file_flags(arguments, request, "from");
  SolveReport report(arguments, request, path.has_value(), output);
  if (path) {
    arguments.note_unused({"size", "deck", "copies", "targets", "seed"}, Unused::hand_is_given);
    return solve_file(*path, reading, request, report, output);
  }
  const Puzzle puzzle = choose_puzzle(arguments, request, output);
  return report.write(puzzle, watched(request, [&](const Limits& limits, Watch&) {
                        return solve(puzzle, request.game.rules, request.solving, limits);
                      }));
}

}  // namespace

Command solve_command() {
  return {"solve",
          "[CARD...]",
          "List the solutions of a hand, the simplest first",
          {{"Options",
            {option_named("first"),
             option_named("limit"),
             {"count", "", "Print only how many there are"},
             {"steps", "", "Show the working of each"},
             option_named("closest"),
             option_named("distinct"),
             {"from", "FILE", "Solve each hand of a file; - is standard input"},
             option_named("style"),
             option_named("seed"),
             kJsonOption}},
           puzzle_file_group(),
           rule_group(),
           limit_group()},
          {{"make24 solve 3 3 8 8", "Every solution of a hand"},
           {"make24 solve", "Deal a random hand and solve it"},
           {"make24 solve 25 50 75 100 3 6 -t 952 --rules countdown --first --steps",
            "One Countdown solution, with its working"},
           {"make24 solve --from hands.txt --count", "Count the solutions of many hands"}},
          run_solve};
}

}  // namespace make24
