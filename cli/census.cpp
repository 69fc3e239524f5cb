// make24 census
#include "api/census.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/common_options.hpp"

namespace make24 {
namespace {

/// At a terminal the counts are lined up, each with a bar.
std::string draw_count(const TargetCount& count, const Game& game, const Terminal& terminal) {
  const std::string target = count.target.to_string();
  if (!terminal.present) {
    return fmt::format("{} {}", target, count.solvable) +
           (count.solutions ? fmt::format(" {}", *count.solutions) : "");
  }
  const std::size_t target_width = !game.targets
                                       ? 0
                                       : std::max(std::to_string(game.targets->first).size(),
                                                  std::to_string(game.targets->last).size());
  const std::size_t count_width = std::to_string(count.hands).size();
  std::string line =
      fmt::format("{:>{}} {:>{}} ", target, target_width, count.solvable, count_width);
  if (count.solutions) line += fmt::format("{:>{}} ", *count.solutions, count_width + 3);
  const std::size_t columns = std::max(terminal.width, line.size() + 10) - line.size() - 1;
  return line + terminal.paint(Colour::cyan, terminal.bar(count.solvable, count.hands, columns));
}

Exit run_census(const Arguments& arguments, Output& output) {
  const Request request = arguments.request();
  const CensusJob job = census_job(request);
  const bool json = arguments.has("json");
  const Terminal terminal = Terminal::of_stdout();
  const CensusTotals totals = watched(request, [&](const Limits& limits, Watch& watch) {
    const auto write_listed = [&](const ListedPuzzle& listed) {
      watch.clear();
      if (json) return write_json_line(output, listed, request);
      output.line(print_dealt_puzzle(listed.puzzle, job.game));
    };
    const auto write_count = [&](const TargetCount& count) {
      watch.clear();
      if (json) return write_json_line(output, count, request);
      output.line(draw_count(count, job.game, terminal));
    };
    return run(job, limits, {write_listed, write_count});
  });

  // Beside a list the totals go to standard error, so that the list can be piped.
  if (job.options.by_target || job.options.list) {
    output.remark(say(explain(totals, job), request.voice) + '\n');
  } else if (json) {
    write_json_line(output, totals, request);
  } else {
    output.line(say(explain(totals, job), request.voice));
  }
  remark_on(output, totals.shortfall, request.voice);
  return totals.shortfall ? Exit::undecided : Exit::yes;
}

}  // namespace

Command census_command() {
  return {"census",
          "",
          {"Count the solvable puzzles among all hands of a deck",
           "统计一个牌组的所有手牌中有多少有解"},
          {"list", "by-target", "size", "deck", "target", "rules"},
          {{kOwnOptions,
            {option_named("distinct").with_help({"Also count the solutions", "同时统计解的个数"}),
             option_named("list"), option_named("sort"), option_named("every-order"),
             option_named("by-target"), kJsonOption}},
           rule_group(),
           limit_group()},
          {{"make24 census", {"The 1,820 hands of the classic game", "经典玩法的 1,820 手牌"}},
           {"make24 census --targets 1-36 --by-target",
            {"Which targets are easiest to make", "哪些目标最容易算出"}},
           {"make24 census --list fractions --sort difficulty",
            {"The hands that need a fraction", "必须用到分数的手牌"}},
           {"make24 census --rules countdown", {"Every Countdown puzzle", "Countdown 的所有题目"}}},
          run_census};
}

}  // namespace make24
