// make24 deal
#include "solver/puzzles/deal.hpp"

#include <fmt/format.h>

#include "api/wording/json.hpp"
#include "api/wording/say.hpp"
#include "api/wording/solution_text.hpp"
#include "cli/common_options.hpp"
#include "cli/excluded_puzzles.hpp"
#include "cli/verify_options.hpp"
#include "eval/rules/game.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

std::vector<std::string> working_of(const DealtPuzzle& dealt) {
  return dealt.tree ? print_steps(dealt.tree->unpack()) : std::vector<std::string>();
}

/// An unsolvable puzzle's solution is the right answer to it, so that `verify` accepts every row.
std::string as_json(const DealtPuzzle& dealt, bool with_steps) {
  std::string line;
  JsonObject object(line);
  object.puzzle(dealt.puzzle)
      .boolean("solvable", dealt.tree.has_value())
      .text("solution", dealt.tree ? print_as_grouped(dealt.tree->unpack()) : "no solution")
      .raw("difficulty", print_difficulty(dealt.difficulty));
  if (with_steps) object.texts("steps", working_of(dealt));
  object.end();
  return line;
}

Exit run_deal(const Arguments& arguments, Output& output) {
  Request request = arguments.request();
  const Game& game = request.game;
  DealOptions& options = request.dealing;
  // A library may be asked for none, but here that is a slip.
  if (const auto count = arguments.value("count")) options.count = count->size(1, kMostDealt);
  const bool json = arguments.has("json");
  const bool steps = arguments.has("steps");
  options.rate = json;
  options.solve = json || steps;
  options.exclude = read_excluded_puzzles(arguments, request);
  if (!options.solve) arguments.note_unused({"order"}, Unused::without_solutions);

  std::size_t printed = 0;
  const Stop stop = watched(request, [&](const Limits& limits, Watch& watch) {
    return deal_in_batches(game, options, limits, [&](std::span<const DealtPuzzle> puzzles) {
      if (!puzzles.empty()) watch.clear();
      for (const DealtPuzzle& dealt : puzzles) {
        output.line(json ? as_json(dealt, steps) : print_dealt_puzzle(dealt.puzzle, game));
        if (json || !steps) continue;
        // As comments, so that the list is still a file of puzzles.
        for (const std::string& step : working_of(dealt)) output.line("#  " + step);
      }
      output.flush();
      printed += puzzles.size();
    });
  });
  if (stop == Stop::none) return Exit::yes;
  const Remark why = stop == Stop::effort ? Remark::deal_gave_up : Remark::deal_stopped;
  output.remark(as_remark({why, printed, options.count, stop}, request.voice));
  return Exit::undecided;
}

}  // namespace

Command deal_command() {
  return {"deal",
          "",
          "Deal random puzzles",
          {{"Options",
            {option_named("count"),
             option_named("seed"),
             option_named("level"),
             option_named("large"),
             option_named("unsolvable"),
             option_named("any"),
             option_named("unique"),
             {"steps", "", "Show a solution step by step"},
             option_named("order"),
             {"exclude", "FILE", "Leave out the puzzles of this file. It may be given again"},
             {"json", "", "Print JSON Lines, with a solution and a difficulty"}}},
           puzzle_file_group(),
           rule_group(),
           limit_group()},
          {{"make24 deal --count 10 --level hard", "Ten hard puzzles"},
           {"make24 deal --count 1000 --unique --seed 1 --exclude test.jsonl --json",
            "A training set that leaves a test set out"},
           {"make24 deal -n 6 --deck 1-100 --targets 100-999", "Larger hands and targets"}},
          run_deal};
}

}  // namespace make24
