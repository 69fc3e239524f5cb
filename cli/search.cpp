// make24 search
#include "api/search.hpp"

#include "batch/bytes/output_file.hpp"
#include "batch/puzzle_file.hpp"
#include "cli/common_options.hpp"
#include "cli/verify_options.hpp"
#include "support/text/input_error.hpp"
#include "support/work/budget.hpp"

namespace make24 {
namespace {

Exit run_search(const Arguments& arguments, Output& output) {
  const std::optional<std::string> path = arguments.text("from");
  const bool has_hand = !arguments.operands().empty();
  if (path && has_hand) throw InputError(Usage::cards_and_file);
  Request request = arguments.request();
  request.with_steps = true;
  const ReadOptions reading = read_puzzle_file_flags(arguments, request, "from");
  std::optional<Puzzle> given;
  if (!path) {
    given = request.puzzle_of(has_hand ? request.read_hand(arguments.joined_operands())
                                       : request.only_hand());
  }
  request.note_unused(dealing_options({"targets"}), Unused::hand_is_given);
  const SearchJob job = search_job(request);
  arguments.say_notes(request);

  const Watch watch(request.timeout, request.voice);
  const auto check_watch = [&](const auto&...) {
    if (const Stop stop = watch.stop(); stop != Stop::none) throw Stopped{stop};
  };
  const bool json = arguments.has("json");
  std::size_t finished = 0;
  const auto write = [&](const Puzzle& puzzle) {
    check_watch();
    const WrittenSearch written = run(job, puzzle, [&](const Progress&) { return watch.stop(); });
    if (!json && finished > 0) output.line("");
    json ? write_json_line(output, written, request) : output.line(written.text);
    ++finished;
  };
  const Stop stop = run_until_stopped([&] {
    if (given) return write(*given);
    refuse_output_to_input({&*path, 1});
    PuzzleFile file(*path, reading, check_watch);
    while (const std::optional<Puzzle> puzzle = file.next_puzzle()) {
      write(*puzzle);
      if (!file.ready()) output.flush();
    }
    for (const Message& note : file.notes()) remark_on(output, note, request.voice);
    if (finished == 0) throw InputError(Usage::no_hands, file.name());
  });
  if (stop == Stop::none) return Exit::yes;
  remark_on(output,
            path ? Message(Remark::file_stopped, finished, stop) : Message(Remark::stopped, stop),
            request.voice);
  return Exit::undecided;
}

}  // namespace

Command search_command() {
  return {"search",
          "[CARD...]",
          {"Write out a search for a solution, with its dead ends",
           "写出寻找解法的过程，包括走不通的路"},
          {"target", "rules", "strategy", "seed", "budget", "from", "json"},
          {{kOwnOptions,
            {option_named("strategy"),
             option_named("seed").with_help({"Any whole number. It breaks ties (default 0)",
                                             "任意整数，决定同等的步骤先试哪个（默认 0）"}),
             option_named("budget"),
             option_named("width"),
             {"from",
              "FILE",
              {"Search each hand of a file. Give - for standard input",
               "搜索文件里的每手牌。写 - 表示标准输入"}},
             {"json",
              "",
              {"Print JSON Lines, with a label for each step", "输出 JSON Lines，每一步都带标注"}},
             option_named("timeout")}},
           puzzle_file_group(),
           rule_group()},
          {{"make24 search 4 9 10 13", {"A depth-first search", "深度优先搜索"}},
           {"make24 search --from train.jsonl --rules tinyzero --budget 200 --json",
            {"A search of at most 200 steps for each row of a data set",
             "为数据集的每一行写出最多 200 步的搜索"}}},
          run_search};
}

}  // namespace make24
