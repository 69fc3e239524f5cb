// make24 solve
#include "cli/solve_file.hpp"
#include "cli/solve_report.hpp"
#include "rules/game.hpp"
#include "rules/puzzle_text.hpp"
#include "solver/deal.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

Puzzle choose_puzzle(const Arguments& arguments, const Game& game, Output& output) {
  if (!arguments.operands().empty()) return read_puzzle(arguments.joined_operands(), game.target);
  Puzzle puzzle = draw_puzzle(game, read_seed(arguments));
  if (!arguments.has("json")) output.line("Cards: " + print_puzzle_briefly(puzzle));
  output.flush();
  return puzzle;
}

Exit run_solve(const Arguments& arguments, Output& output) {
  arguments.forbid_together("first", "limit");
  arguments.forbid_together("first", "count");
  arguments.forbid_together("count", "steps");
  const std::optional<std::string> path = arguments.text("from");
  if (path && !arguments.operands().empty()) throw InputError("give cards or --from, not both");
  const Game game = read_game(arguments);
  const SolveOptions options{
      .distinct =
          arguments.choice<Distinct>("distinct", kDistinctNames).value_or(Distinct::algebraic),
      .first = arguments.has("first"),
      .limit = arguments.count("limit"),
      .closest = arguments.has("closest")};
  SolveReport report(arguments, path.has_value(), output);
  const WorkLimits limits = read_work_limits(arguments);
  if (path) return solve_file(*path, game, options, limits, report, output);

  const Puzzle puzzle = choose_puzzle(arguments, game, output);
  return report.write(puzzle, watched(limits, [&](const Limits& hooked, Watch&) {
                        return solve(puzzle, game.rules, options, hooked);
                      }));
}

}  // namespace

Command solve_command() {
  return {"solve",
          "[CARD...]",
          "List the solutions of a hand, the simplest first",
          {{"Options",
            {{"first", "", "Stop at one solution; quick even for a large hand"},
             {"limit", "N", "List at most this many"},
             {"count", "", "Print only how many there are"},
             {"steps", "", "Show the working of each"},
             {"closest", "", "If there is no solution, show the nearest value"},
             {"distinct", "LEVEL", "Which solutions count as different (default algebraic)",
              kDistinctNames},
             {"from", "FILE", "Solve each hand of a file; - is standard input"},
             kStyleOption,
             kSeedOption,
             kJsonOption}},
           rule_options(),
           limit_options()},
          {{"make24 solve 3 3 8 8", "Every solution of a hand"},
           {"make24 solve", "Deal a random hand and solve it"},
           {"make24 solve 25 50 75 100 3 6 -t 952 --rules countdown --first --steps",
            "One Countdown solution, with its working"},
           {"make24 solve --from hands.txt --count", "Count the solutions of many hands"}},
          run_solve};
}

}  // namespace make24
