// make24 solve
#include "api/solve.hpp"

#include "cli/solve_file.hpp"
#include "cli/solve_report.hpp"
#include "cli/verify_options.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

using SolveKind = SolveJob::Kind;

/// Says which cards were drawn, unless the results will.
SolveJob draw_hand(const Arguments& arguments, Request& request, Output& output) {
  SolveJob job = solve_job_for_drawn_hand(request);
  if (job.kind == SolveKind::one_target && !arguments.has("json")) {
    output.line(say({Remark::dealt_cards, print_puzzle_briefly(job.puzzle)}, request.voice));
    output.flush();
  } else if (job.kind == SolveKind::missing_targets && !request.game.only_hand()) {
    request.notes.emplace_back(Remark::dealt_cards, print_hand(job.puzzle.cards));
  }
  return job;
}

Exit solve_hand(const SolveJob& job, const Request& request, bool json, Output& output) {
  const bool only_missing = job.kind == SolveKind::missing_targets;
  const bool on_screen = Terminal::of_stdout().present;
  using Label = SolveReport::Label;
  SolveReport report(request, json,
                     job.kind == SolveKind::one_target ? Label::none : Label::with_target, output);
  const SolveTotals totals = watched(request, [&](const Limits& limits, Watch& watch) {
    return run(job, limits, [&](const Solved& solved) {
      watch.clear();
      only_missing ? report.write_missing(solved) : report.write(solved);
      if (on_screen) output.flush();
    });
  });
  if (only_missing && request.only_count && !json)
    output.line(report.count(totals.missing, totals.shortfall.has_value()));
  return report.finish(totals.shortfall);
}

Exit run_solve(const Arguments& arguments, Output& output) {
  arguments.forbid_together("missing", "from");
  const std::optional<std::string> path = arguments.text("from");
  const bool has_hand = !arguments.operands().empty();
  if (path && has_hand) throw InputError(Usage::cards_and_file);

  Request request = arguments.request();
  const ReadOptions reading = read_puzzle_file_flags(arguments, request, "from");
  if (path) {
    request.solving = solve_options(request);
    request.note_unused(dealing_options({"targets", "seed"}), Unused::hand_is_given);
    arguments.say_notes(request);
    SolveReport report(request, arguments.has("json"), SolveReport::Label::brief, output);
    return solve_file(*path, reading, request, report, output);
  }
  const SolveJob job = has_hand ? solve_job(request, request.read_hand(arguments.joined_operands()))
                                : draw_hand(arguments, request, output);
  arguments.say_notes(request);
  return solve_hand(job, request, arguments.has("json"), output);
}

}  // namespace

Command solve_command() {
  return {"solve",
          "[CARD...]",
          {"List the solutions of a hand, the simplest first", "列出一手牌的解，最简单的在前"},
          {"target", "rules", "first", "steps", "closest", "targets", "json"},
          {{kOwnOptions,
            {option_named("first"),
             option_named("limit"),
             {"count",
              "",
              {"Print only the number of solutions", "只输出解的个数"},
              {},
              [](Request& request, OptionValue) { request.only_count = true; }},
             option_named("steps"),
             option_named("closest"),
             option_named("missing"),
             option_named("distinct"),
             option_named("order"),
             option_named("rate"),
             {"from",
              "FILE",
              {"Solve each hand of a file. Give - for standard input",
               "求解文件里的每手牌。写 - 表示标准输入"}},
             option_named("style"),
             option_named("seed"),
             option_named("large"),
             kJsonOption}},
           puzzle_file_group(),
           rule_group(),
           limit_group()},
          {{"make24 solve 3 3 8 8", {"Every solution of a hand", "一手牌的所有解"}},
           {"make24 solve", {"Deal a random hand and solve it", "随机发一手牌并求解"}},
           {"make24 solve 25 50 75 100 3 6 -t 952 --rules countdown --first --steps",
            {"One Countdown solution, with its working", "Countdown 的一个解及其步骤"}},
           {"make24 solve 1 2 3 4 --targets 1-100 --order natural",
            {"A solution for each target", "每个目标各求一个解"}},
           {"make24 solve --rules four-fours",
            {"The table of four fours, from 1 to 100", "用四个 4 算出 1 到 100"}},
           {"make24 solve 2025 --rules year --missing",
            {"What the digits of a year cannot make", "年份的各位数字算不出哪些数"}},
           {"make24 solve --from hands.txt --count",
            {"Count the solutions of many hands", "统计多手牌各有几个解"}}},
          run_solve};
}

}  // namespace make24
