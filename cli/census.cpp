// make24 census
#include "solver/puzzles/census.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "api/wording/explain.hpp"
#include "api/wording/json.hpp"
#include "api/wording/say.hpp"
#include "api/wording/search_remarks.hpp"
#include "api/wording/solution_text.hpp"
#include "cli/common_options.hpp"
#include "eval/rules/game.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

constexpr auto kListNames =
    std::to_array<std::string_view>({"unsolvable", "solvable", "unique", "fractions"});
constexpr auto kSortNames = std::to_array<std::string_view>({"difficulty"});

std::optional<CensusList> read_list(const Arguments& arguments) {
  std::optional<CensusList> list;
  if (const auto kind = arguments.value("list")) list = {kind->choice<PuzzleClass>(kListNames)};
  const std::optional<OptionValue> sort = arguments.value("sort");
  if (!sort) return list;
  const bool by_difficulty = sort->choice<int>(kSortNames) == 0;
  if (!list || list->of == PuzzleClass::unsolvable)
    throw InputError(SearchRemark::sort_needs_solvable_list);
  list->by_difficulty = by_difficulty;
  return list;
}

void list_puzzle(const Puzzle& puzzle, std::optional<double> difficulty, const Game& game,
                 bool json, Output& output) {
  if (!json) return output.line(print_dealt_puzzle(puzzle, game));
  std::string line;
  JsonObject object(line);
  object.puzzle(puzzle);
  if (difficulty) object.raw("difficulty", print_difficulty(difficulty));
  object.end_line();
  output.write(line);
}

void write_by_target(const Census& census, const Game& game, bool solutions, bool json,
                     Output& output) {
  const Terminal terminal = Terminal::of_stdout();
  const std::size_t count = census.by_target.size();
  const std::size_t target_width = std::max(census_target(game, 0).to_string().size(),
                                            census_target(game, count - 1).to_string().size());
  const std::size_t count_width = std::to_string(census.hands).size();
  for (std::size_t at = 0; at < count; ++at) {
    const PuzzleCounts& tally = census.by_target[at];
    const Rational target = census_target(game, at);
    std::string line;
    if (json) {
      JsonObject object(line);
      object.exact("target", target).count("hands", census.hands).count("solvable", tally.solvable);
      if (solutions) object.count("solutions", tally.solutions);
      object.end();
    } else if (terminal.present) {
      line = fmt::format("{:>{}} {:>{}} ", target.to_string(), target_width, tally.solvable,
                         count_width);
      if (solutions) line += fmt::format("{:>{}} ", tally.solutions, count_width + 3);
      const std::size_t columns = std::max(terminal.width, line.size() + 10) - line.size() - 1;
      line += terminal.paint(Colour::cyan, terminal.bar(tally.solvable, census.hands, columns));
    } else {
      line = fmt::format("{} {}", target.to_string(), tally.solvable);
      if (solutions) line += fmt::format(" {}", tally.solutions);
    }
    output.line(line);
  }
}

std::string totals(const Census& census, const CensusOptions& options, bool json,
                   const Request& request) {
  const bool solutions = options.distinct.has_value();
  std::string line;
  if (json) {
    JsonObject object(line);
    object.count("hands", census.hands)
        .count("puzzles", census.puzzles)
        .count("solvable", census.total.solvable);
    if (solutions) object.count("solutions", census.total.solutions);
    add_bound(object, request.game.rules);
    if (census.stop != Stop::none) object.boolean("complete", false);
    object.end_line();
    return line;
  }
  std::vector<Message> counts{{Remark::hands, census.hands}};
  if (census.puzzles != census.hands) counts.emplace_back(Remark::puzzles, census.puzzles);
  counts.emplace_back(Remark::solvable, census.total.solvable,
                      percent(census.total.solvable, census.puzzles));
  if (solutions) counts.emplace_back(Remark::solutions, census.total.solutions);
  if (options.list && options.list->of == PuzzleClass::unique)
    counts.emplace_back(SearchRemark::unique_puzzles, census.listed);
  if (options.list && options.list->of == PuzzleClass::fractions)
    counts.emplace_back(SearchRemark::fraction_puzzles, census.listed);
  return say(with_bound({Remark::census_totals, std::move(counts)}, request.game.rules),
             request.voice) +
         '\n';
}

Exit run_census(const Arguments& arguments, Output& output) {
  arguments.forbid_together("list", "by-target");
  const Request request = arguments.request();
  const Game& game = request.game;
  const bool json = arguments.has("json");
  CensusOptions options{.by_target = arguments.has("by-target"),
                        .every_order = arguments.has("every-order"),
                        .list = read_list(arguments)};
  if (arguments.has("distinct")) options.distinct = request.solving.distinct;

  const Census census = watched(request, [&](const Limits& limits, Watch& watch) {
    const auto list = [&](const Puzzle& puzzle, std::optional<double> difficulty) {
      watch.clear();
      list_puzzle(puzzle, difficulty, game, json, output);
    };
    if (options.list) options.list->visit = list;
    return take_census(game, options, limits);
  });

  const bool solutions = options.distinct.has_value();
  if (options.by_target) write_by_target(census, game, solutions, json, output);
  // Beside a list the totals go to standard error, so that the list can be piped.
  if (options.by_target || options.list) {
    output.remark(totals(census, options, false, request));
  } else {
    output.write(totals(census, options, json, request));
  }
  if (census.stop == Stop::none) return Exit::yes;
  output.remark(as_remark({Remark::census_stopped, census.hands, census.hands_in_deck, census.stop},
                          request.voice));
  return Exit::undecided;
}

}  // namespace

Command census_command() {
  return {"census",
          "",
          "Count the solvable puzzles among all hands of a deck",
          {{"Options",
            {option_named("distinct").with_help("Also count the solutions"),
             {"list", "KIND",
              "List the puzzles of one kind. 'unique' ones have only one solution, and 'fractions' "
              "need a fraction",
              kListNames},
             {"sort", "KEY", "Sort the list, the easiest first", kSortNames},
             {"every-order", "", "Count 1 2 3 4 and 4 3 2 1 as different hands"},
             {"by-target", "", "Print the count for each target"},
             kJsonOption}},
           rule_group(),
           limit_group()},
          {{"make24 census", "The 1,820 hands of the classic game"},
           {"make24 census --targets 1-36 --by-target", "Which targets are easiest to make"},
           {"make24 census --list fractions --sort difficulty", "The hands that need a fraction"},
           {"make24 census --rules countdown", "Every Countdown puzzle"}},
          run_census};
}

}  // namespace make24
