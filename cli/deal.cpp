// make24 deal
#include "api/deal.hpp"

#include "api/wording/scope_text.hpp"
#include "cli/common_options.hpp"
#include "cli/excluded_puzzles.hpp"
#include "cli/verify_options.hpp"

namespace make24 {
namespace {

void write_dealt(const DealtPuzzle& dealt, const Request& request, Output& output) {
  output.line(print_dealt_puzzle(dealt.puzzle, request.game));
  if (!request.with_steps) return;
  // As comments, so that the list is still a file of puzzles.
  for (const std::string& step : steps_of(dealt)) output.line("#  " + step);
}

Exit run_deal(const Arguments& arguments, Output& output) {
  Request request = arguments.request();
  // A library may be asked for none, but here that is a slip.
  if (const auto count = arguments.value("count"))
    request.dealing.count = count->size(1, kMostDealt);
  const bool json = arguments.has("json");
  const DealJob job =
      deal_job(request, json ? DealJob::Detail::every_field : DealJob::Detail::puzzles,
               read_excluded_puzzles(arguments, request));
  arguments.say_notes(request);

  const DealTotals totals = watched(request, [&](const Limits& limits, Watch& watch) {
    return run(job, limits, [&](std::span<const DealtPuzzle> puzzles) {
      if (!puzzles.empty()) watch.clear();
      for (const DealtPuzzle& dealt : puzzles)
        json ? write_json_line(output, dealt, request) : write_dealt(dealt, request, output);
      output.flush();
    });
  });
  if (!json) remark_on(output, explain(totals.scope), request.voice);
  remark_on(output, totals.shortfall, request.voice);
  return totals.shortfall ? Exit::undecided : Exit::yes;
}

}  // namespace

Command deal_command() {
  return {"deal",
          "",
          {"Deal random puzzles", "随机出题"},
          {"count", "level", "seed", "unique", "target", "rules", "json"},
          {{kOwnOptions,
            {option_named("count"),
             option_named("seed"),
             option_named("level"),
             option_named("large"),
             option_named("unsolvable"),
             option_named("any"),
             option_named("unique"),
             option_named("steps").with_help({"Show a solution step by step", "分步写出一个解"}),
             option_named("order"),
             Option{"exclude",
                    "FILE",
                    {"Leave out the puzzles of this file. It may be given again",
                     "不出这个文件里的题。可以多次给出"}}
                 .repeatable(),
             {"json",
              "",
              {"Print JSON Lines, with a solution and a difficulty",
               "输出 JSON Lines，附一个解和难度"}}}},
           puzzle_file_group(),
           rule_group(),
           limit_group()},
          {{"make24 deal --count 10 --level hard", {"Ten hard puzzles", "十道难题"}},
           {"make24 deal --count 100 --unique --seed 1 --json",
            {"The same hundred puzzles each time, as JSON Lines",
             "每次都相同的一百道题，写成 JSON Lines"}},
           {"make24 deal -n 6 --deck 1-100 --targets 100-999",
            {"Larger hands and targets", "更多的牌，更大的目标"}}},
          run_deal};
}

}  // namespace make24
