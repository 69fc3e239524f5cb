// make24 census
#include "solver/puzzles/census.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/common_options.hpp"
#include "report/json.hpp"
#include "report/say.hpp"
#include "rules/game.hpp"

namespace make24 {
namespace {

constexpr auto kListNames = std::to_array<std::string_view>({"unsolvable", "solvable"});

void list_puzzle(const Puzzle& puzzle, const Game& game, bool json, Output& output) {
  if (!json) return output.line(print_dealt_puzzle(puzzle, game));
  std::string line;
  JsonObject(line).puzzle(puzzle).end_line();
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

std::string totals(const Census& census, bool solutions, bool json, Voice voice) {
  std::string line;
  if (json) {
    JsonObject object(line);
    object.count("hands", census.hands)
        .count("puzzles", census.puzzles)
        .count("solvable", census.total.solvable);
    if (solutions) object.count("solutions", census.total.solutions);
    if (census.stop != Stop::none) object.boolean("complete", false);
    object.end_line();
    return line;
  }
  std::vector<Message> counts{{Remark::hands, census.hands}};
  if (census.puzzles != census.hands) counts.emplace_back(Remark::puzzles, census.puzzles);
  counts.emplace_back(Remark::solvable, census.total.solvable,
                      percent(census.total.solvable, census.puzzles));
  if (solutions) counts.emplace_back(Remark::solutions, census.total.solutions);
  return say({Remark::census_totals, std::move(counts)}, voice) + '\n';
}

Exit run_census(const Arguments& arguments, Output& output) {
  arguments.forbid_together("list", "by-target");
  const Request request = arguments.request();
  const Game& game = request.game;
  const bool json = arguments.has("json");
  CensusOptions options{.by_target = arguments.has("by-target")};
  if (arguments.has("distinct")) options.distinct = request.solving.distinct;
  std::optional<bool> listed;
  if (const auto kind = arguments.value("list")) listed = kind->choice<bool>(kListNames);

  const Census census = watched(request, [&](const Limits& limits, Watch& watch) {
    const auto list = [&](const Puzzle& puzzle, bool solvable) {
      if (solvable != listed) return;
      watch.clear();
      list_puzzle(puzzle, game, json, output);
    };
    if (listed) options.each_puzzle = list;
    return take_census(game, options, limits);
  });

  const bool solutions = options.distinct.has_value();
  if (options.by_target) write_by_target(census, game, solutions, json, output);
  // Beside a list the totals go to standard error, so that the list can be piped.
  if (options.by_target || listed) {
    output.remark(totals(census, solutions, false, request.voice));
  } else {
    output.write(totals(census, solutions, json, request.voice));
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
             {"list", "KIND", "Print the puzzles of one kind", kListNames},
             {"by-target", "", "Print the count for each target"},
             kJsonOption}},
           rule_group(),
           limit_group()},
          {{"make24 census", "The 1,820 hands of the classic game"},
           {"make24 census --targets 1-36 --by-target", "Which targets are easiest to make"},
           {"make24 census --rules countdown", "Every Countdown puzzle"}},
          run_census};
}

}  // namespace make24
