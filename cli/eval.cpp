// make24 eval and make24 fmt, which differ only in what they print of an expression.
#include <fmt/core.h>

#include "api/expression.hpp"
#include "api/wording/explain.hpp"
#include "api/wording/json.hpp"
#include "api/wording/say.hpp"
#include "batch/bytes/line_reader.hpp"
#include "cli/common_options.hpp"
#include "support/text/ascii.hpp"
#include "verify/judge_equation.hpp"

namespace make24 {
namespace {

enum class Shown : std::uint8_t { value, form };

class Calculator {
 public:
  Calculator(Shown shown, const Request& request, bool json, Output& output)
      : shown_(shown),
        json_(json),
        print_options_(request.printing),
        voice_(request.voice),
        output_(output) {}

  /// `where` opens an error message. Returns whether the expression has what is wanted.
  bool answer(const Judgement& result, std::string_view where) {
    const bool succeeded = shown_ == Shown::form ? has_minimal_form(result) : result.correct();
    if (json_) {
      write_json(result, succeeded);
    } else if (!succeeded) {
      output_.remark(fmt::format("{}: {}: {}\n{}", where, name_of(result.verdict),
                                 say(explain(result), voice_),
                                 Terminal::of_stderr().carets(result)));
    } else if (shown_ == Shown::value && result.value) {
      output_.line(result.value->to_string());
    } else {
      output_.line(result.minimal(print_options_));
    }
    return succeeded;
  }

 private:
  void write_json(const Judgement& result, bool succeeded) {
    std::string line;
    JsonObject object(line);
    object.text("expression", result.answer)
        .text("minimal",
              result.tree.empty() ? std::nullopt : std::optional(result.minimal(print_options_)))
        .exact("value", result.value);
    if (!succeeded)
      object.text("error", name_of(result.verdict)).text("message", say(explain(result), voice_));
    object.end_line();
    output_.write(line);
  }

  Shown shown_;
  bool json_;
  PrintOptions print_options_;
  Voice voice_;
  Output& output_;
};

template <Shown What>
Exit run_eval(const Arguments& arguments, Output& output) {
  Request request = arguments.request();
  const Rules& rules = request.game.rules;
  request.note_unused(dealing_options({"target", "targets", "use", "keep-order"}), Unused::no_hand);
  arguments.say_notes(request);
  Calculator calculator(What, request, arguments.has("json"), output);
  if (!arguments.operands().empty() && arguments.joined_operands() != "-") {
    return calculator.answer(calculate(arguments.joined_operands(), rules), "make24") ? Exit::yes
                                                                                      : Exit::no;
  }
  Exit status = Exit::yes;
  LineReader lines("-");
  while (const std::optional<Line> line = lines.next()) {
    if (line->too_long || !trim(line->text).empty()) {
      const Judgement result = line->too_long ? refusal(Verdict::too_large, RowError::too_long)
                                              : calculate(line->text, rules);
      if (!calculator.answer(result, fmt::format("{}:{}", lines.name(), line->number))) {
        status = Exit::no;
      }
    }
    if (!lines.ready()) output.flush();
  }
  return status;
}

}  // namespace

Command eval_command() {
  return {
      "eval",
      "[EXPR]",
      {"Print the exact value of an expression", "求算式的精确值"},
      {"allow", "json"},
      {{kOwnOptions, {kJsonOption}}, rule_group()},
      {{"make24 eval '3 - 8/3'", {"Prints 1/3", "输出 1/3"}},
       {"make24 eval --json < sums.txt", {"Evaluate each line of a file", "对文件的每一行求值"}}},
      run_eval<Shown::value>};
}

Command fmt_command() {
  return {"fmt",
          "[EXPR]",
          {"Print an expression with the fewest brackets", "用最少的括号写出算式"},
          {"style", "keep-tree"},
          {{kOwnOptions, {option_named("style"), option_named("keep-tree"), kJsonOption}},
           rule_group()},
          {{"make24 fmt '((1+2)+3)*(4)'", {"Prints (1 + 2 + 3) * 4", "输出 (1 + 2 + 3) * 4"}},
           {"make24 fmt '8/(3-8/3)' --style latex", {"Print it as LaTeX", "写成 LaTeX"}},
           {"make24 fmt < sums.txt", {"Tidy each line of a file", "整理文件的每一行"}}},
          run_eval<Shown::form>};
}

}  // namespace make24
