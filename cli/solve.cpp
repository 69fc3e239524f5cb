// make24 solve
#include <fmt/core.h>

#include <algorithm>

#include "ast/source_text.hpp"
#include "batch/line_reader.hpp"
#include "cli/solve_report.hpp"
#include "eval/input_error.hpp"
#include "solver/deal.hpp"
#include "verify/puzzle_text.hpp"

namespace make24 {
namespace {

/// Solves the hands of a file in batches, small enough that their solutions fit in memory.
class FileSolver {
 public:
  FileSolver(const Game& game, const SolveOptions& options, const Limits& limits, Watch& watch,
             SolveReport& report, Output& output)
      : game_(game),
        solver_(game.rules, options, limits),
        room_(std::size_t{2048} * limits.threads),
        watch_(watch),
        report_(report),
        output_(output) {}

  Exit run(const std::string& path) {
    LineReader lines(path);
    while (const std::optional<Line> line = lines.next()) {
      if (trim(line->text).empty()) continue;
      batch_.push_back(read_puzzle(line->text, game_.target));
      weight_ += weight_of(batch_.back());
      if (weight_ >= room_) solve_batch();
    }
    solve_batch();
    return status_;
  }

 private:
  static std::size_t weight_of(const Puzzle& puzzle) {
    return std::size_t{1} << (4 * (std::clamp<std::size_t>(puzzle.cards.size(), 4, 7) - 4));
  }

  void solve_batch() {
    const std::vector<Solutions> results = solver_.solve(batch_);
    watch_.clear();
    for (std::size_t i = 0; i < results.size(); ++i) {
      status_ = std::max(status_, report_.write(batch_[i], results[i]));
    }
    output_.flush();
    batch_.clear();
    weight_ = 0;
  }

  const Game& game_;
  BatchSolver solver_;
  std::size_t room_;
  Watch& watch_;
  SolveReport& report_;
  Output& output_;
  std::vector<Puzzle> batch_;
  std::size_t weight_ = 0;
  Exit status_ = Exit::yes;
};

Puzzle choose_puzzle(const Arguments& arguments, const Game& game, Output& output) {
  if (!arguments.operands().empty()) return read_puzzle(arguments.joined_operands(), game.target);
  Puzzle puzzle = draw_puzzle(game, read_seed(arguments));
  if (!arguments.has("json")) output.line("Cards: " + print_puzzle_briefly(puzzle));
  output.flush();
  return puzzle;
}

Exit run(const Arguments& arguments, Output& output) {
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
  Limits limits = read_limits(arguments);
  Watch watch(read_seconds(arguments, "timeout"));
  limits.hook = watch.hook();
  if (path) return FileSolver(game, options, limits, watch, report, output).run(*path);

  const Puzzle puzzle = choose_puzzle(arguments, game, output);
  const Solutions found = solve(puzzle, game.rules, options, limits);
  watch.clear();
  return report.write(puzzle, found);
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
          run};
}

}  // namespace make24
