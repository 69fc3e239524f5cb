// make24 check
#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "api/check.hpp"
#include "api/wording/explain.hpp"
#include "api/wording/json.hpp"
#include "api/wording/say.hpp"
#include "api/wording/trace_fields.hpp"
#include "api/wording/working_fields.hpp"
#include "cli/common_options.hpp"
#include "grammar/limits.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

std::string describe(const Judgement& judgement, PrintOptions print_options, Voice voice) {
  const Terminal terminal = Terminal::of_stdout();
  std::string text = fmt::format(
      "{}: {}\n{}",
      terminal.paint(judgement.correct() ? Colour::green : Colour::red, name_of(judgement.verdict)),
      say(explain(judgement), voice), terminal.carets(judgement));
  if (judgement.value) {
    text +=
        fmt::format("{}{}= {}\n", judgement.minimal(print_options),
                    print_options.style == Style::tree ? '\n' : ' ', judgement.value->to_string());
  }
  return text;
}

/// Stops once the text is too large, so that an endless input gets a verdict too.
std::string read_standard_input() {
  std::string text;
  std::array<char, 1U << 16U> block{};
  while (text.size() <= kMaxRowBytes && std::feof(stdin) == 0) {
    text.append(block.data(), std::fread(block.data(), 1, block.size(), stdin));
    if (std::ferror(stdin) != 0) {
      throw InputError(Usage::unreadable_input, std::strerror(errno));
    }
  }
  return text;
}

Exit run_check(const Arguments& arguments, Output& output) {
  Request request = arguments.request();
  const std::optional<std::string> cards = arguments.text("cards");
  if (!cards && !request.game.only_hand()) throw InputError(Usage::no_hand);
  if (arguments.operands().empty()) throw InputError(Usage::no_answer);
  const CheckJob job = check_job(request, cards ? request.read_hand(*cards) : request.only_hand());
  if (arguments.has("json")) request.note_unused({"style", "keep-tree"}, Unused::with_json);
  arguments.say_notes(request);
  std::string answer = arguments.joined_operands();
  if (answer == "-") answer = read_standard_input();

  const bool traces = arguments.has("trace");
  const auto [judgement, steps] = traces ? run_trace(job, answer) : Trace{run(job, answer)};
  std::optional<WorkingAudit> working;
  if (arguments.has("working")) working = audit_working(job, judgement, answer);
  if (arguments.has("json")) {
    std::string line;
    JsonObject object(line);
    object.judgement(judgement, request.voice);
    if (traces) append_trace_json(line += ",\"steps\":", steps, request.voice);
    if (working) append_working_json(line += ",\"working\":", *working);
    object.end_line();
    output.write(line);
  } else {
    std::string text = describe(judgement, request.printing, request.voice);
    append_trace_text(text, steps, job.puzzle.target, request.voice);
    if (working) append_working_text(text, *working, request.voice);
    output.write(text);
  }
  if (judgement.verdict == Verdict::undecided) return Exit::undecided;
  return judgement.correct() ? Exit::yes : Exit::no;
}

}  // namespace

Command check_command() {
  return {"check",
          "ANSWER --cards HAND",
          {"Judge one answer, or with - the text on standard input",
           "评判一个答案；写 - 则评判标准输入中的文本"},
          {"cards", "target", "rules", "trace", "working", "json"},
          {{kOwnOptions,
            {{"cards", "HAND", {"The hand, such as '3 3 8 8'", "手牌，如 '3 3 8 8'"}},
             {"trace",
              "",
              {"Judge each step too, and say whether the target can still be reached",
               "同时评判每一步，并说明此后还能否算出目标"}},
             {"working",
              "",
              {"Find the false equations and the first solution, reasoning included",
               "找出不成立的等式和最先写出的解，推理部分也算在内"}},
             option_named("style"),
             option_named("keep-tree"),
             kJsonOption}},
           judging_group(),
           rule_group()},
          {{"make24 check '8/(3-8/3)' --cards '3 3 8 8'", {"Judge an expression", "评判一个算式"}},
           {"make24 check 'no solution' --cards '1 1 1 1'",
            {"Judge a claim that there is none", "评判“无解”这个回答"}},
           {"make24 check '2*5+7 = 17' --cards 2,5,7 -t 17 --json",
            {"Another target, as JSON", "换一个目标，输出 JSON"}},
           {"make24 check - --cards '3 3 8 8' < reply.txt",
            {"Find the answer in a longer text", "从较长的文本中找出答案"}}},
          run_check};
}

}  // namespace make24
