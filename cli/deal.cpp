// make24 deal
#include "solver/deal.hpp"

#include <fmt/format.h>

#include "batch/puzzle_file.hpp"
#include "cli/common_options.hpp"
#include "report/json.hpp"
#include "report/say.hpp"
#include "rules/game.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

void add_excluded(const std::string& path, const Game& game, std::vector<Puzzle>& excluded) {
  PuzzleFile file(path, game.target);
  while (std::optional<PuzzleRow> row = file.next()) {
    // Going on would let a puzzle of the test set slip through.
    if (!row->puzzle)
      throw InputError(fmt::format("{}:{}: {}", file.name(), row->line, row->message));
    excluded.push_back(std::move(*row->puzzle));
  }
}

DealOptions read_deal_options(const Arguments& arguments, const Game& game) {
  arguments.forbid_together("unsolvable", "any");
  arguments.forbid_together("level", "any");
  DealOptions options{.count = arguments.count("count", 1, kMostDealt).value_or(1),
                      .seed = read_seed(arguments),
                      .level = arguments.choice<Level>("level", kLevelNames),
                      .unique = arguments.has("unique"),
                      .rate = arguments.has("json")};
  if (arguments.has("unsolvable")) options.want = Want::unsolvable;
  if (arguments.has("any")) options.want = Want::any;
  for (const std::string& path : arguments.all("exclude"))
    add_excluded(path, game, options.exclude);
  return options;
}

/// An unsolvable puzzle's solution is the right answer to it, so that `verify` accepts every row.
std::string as_json(const DealtPuzzle& dealt) {
  std::string line;
  JsonObject(line)
      .puzzle(dealt.puzzle)
      .boolean("solvable", dealt.solution.has_value())
      .text("solution", dealt.solution.value_or("no solution"))
      .raw("difficulty", dealt.difficulty ? fmt::format("{:.2f}", *dealt.difficulty) : "null")
      .end();
  return line;
}

Exit run_deal(const Arguments& arguments, Output& output) {
  const Game game = read_game(arguments);
  const DealOptions options = read_deal_options(arguments, game);
  const Deal result = watched(read_work_limits(arguments), [&](const Limits& limits, Watch&) {
    return deal(game, options, limits);
  });

  const bool json = arguments.has("json");
  for (const DealtPuzzle& dealt : result.puzzles) {
    output.line(json ? as_json(dealt) : print_dealt_puzzle(dealt.puzzle, game));
  }
  if (result.stop == Stop::none) return Exit::yes;
  output.remark(fmt::format(
      "make24: undecided after {} of {}: {}{}\n", with_commas(result.puzzles.size()),
      counted(options.count, "puzzle"), say(result.stop),
      result.stop == Stop::effort ? "; puzzles of that kind are very rare, or there are none"
                                  : ""));
  return Exit::undecided;
}

}  // namespace

Command deal_command() {
  return {"deal",
          "",
          "Generate puzzles",
          {{"Options",
            {{"count", "N", "How many (default 1)"},
             kSeedOption,
             {"level", "LEVEL", "Only from this third of the game's puzzles", kLevelNames},
             {"unsolvable", "", "Only puzzles with no solution"},
             {"any", "", "Puzzles whether solvable or not"},
             {"unique", "", "Repeat no puzzle"},
             {"exclude", "FILE", "Leave out the puzzles of this file; may be repeated"},
             {"json", "", "Print JSON Lines, with a solution and a difficulty"}}},
           rule_options(),
           limit_options()},
          {{"make24 deal --count 10 --level hard", "Ten hard puzzles"},
           {"make24 deal --count 1000 --unique --seed 1 --exclude test.jsonl --json",
            "A training set that leaves a test set out"},
           {"make24 deal -n 6 --deck 1-100 --targets 100-999", "Larger hands and targets"}},
          run_deal};
}

}  // namespace make24
