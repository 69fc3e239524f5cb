// make24 worksheet
#include <fstream>
#include <sstream>

#include "api/worksheet/worksheet.hpp"
#include "api/worksheet/worksheet_html.hpp"
#include "api/worksheet/worksheet_wording.hpp"
#include "batch/bytes/output_file.hpp"
#include "cli/common_options.hpp"
#include "repl/terminal/terminal.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

/// `A7F2Q-C5DZ` is a code, and `A 2 3 4` and `A,2,3,4` are hands.
bool looks_like_code(std::string_view operands) {
  return (operands.starts_with('A') || operands.starts_with('a')) && operands.size() >= 8 &&
         operands.find_first_of(" ,") >= 5;
}

WorksheetJob read_worksheet_command(const Arguments& arguments, Request& request) {
  NamedOptions given = arguments.given();
  std::string hand = arguments.joined_operands();
  if (looks_like_code(hand) && !arguments.has("code"))
    given.emplace_back("code", std::exchange(hand, ""));
  WorksheetJob job = worksheet_job(request, given, hand);
  if (!hand.empty()) request.note_unused(dealing_options(), Unused::hand_is_given);
  arguments.say_notes(request);
  return job;
}

/// The code of the sheet that `file` holds now. A code brings back all of it but its owner's edits,
/// so this throws InputError if there may be any.
std::optional<std::string> code_to_replace(const OutputFile& file) {
  if (!file.has_content()) return std::nullopt;
  std::ostringstream content;
  content << std::ifstream(file.path(), std::ios::binary).rdbuf();
  const std::string html = content.str();
  const std::optional<std::string_view> code = code_in_worksheet_html(html);
  if (code && !is_unedited_worksheet(html)) throw InputError(WorksheetRemark::edited, file.path());
  return std::optional<std::string>(code);
}

Exit run_worksheet(const Arguments& arguments, Output& output) {
  Request request = arguments.request();
  const WorksheetJob job = read_worksheet_command(arguments, request);
  const std::string code = print_worksheet_code(job.plan);

  // Nobody wants HTML on a terminal.
  const std::string path = arguments.text("output").value_or(
      Terminal::of_stdout().present ? "worksheet-" + code + ".html" : "-");
  OutputFile file("output", path, {},
                  [](std::string_view start) { return code_in_worksheet_html(start).has_value(); });

  const WorksheetResult made =
      watched(request, [&](const Limits& limits, Watch&) { return run(job, limits); });
  for (const Message& note : made.notes) arguments.note(note);
  if (file.is_standard_output()) {
    output.write(made.html);
    return Exit::yes;
  }
  const std::optional<std::string> replaced = code_to_replace(file);
  file.write(made.html);
  arguments.note({WorksheetRemark::written, path, code});
  if (replaced) arguments.note({WorksheetRemark::replaced, *replaced});
  return Exit::yes;
}

}  // namespace

Command worksheet_command() {
  OptionGroup own{kOwnOptions, worksheet_options()};
  own.options.push_back(
      {"output",
       "FILE",
       {"The HTML file to write (default worksheet-CODE.html, or standard output if that is not a "
        "terminal)",
        "要写入的 HTML 文件（默认 worksheet-代码.html；标准输出不是终端时，写到标准输出）"}});
  return {"worksheet",
          "[CARD...]",
          {"Make a sheet to print, with its answer key", "生成可打印的练习卷，附答案"},
          {"count", "level", "versions", "title", "output", "rules"},
          {std::move(own), rule_group(), limit_group()},
          {{"make24 worksheet --level rising --output sheet.html",
            {"Twelve hands, from easy to hard", "十二道题，从易到难"}},
           {"make24 worksheet --versions 30 --title 'Class 5B' --output 5b.html",
            {"A different sheet for each pupil", "每个学生一份不同的卷子"}},
           {"make24 worksheet 2026 --rules year --count 20 --output year.html",
            {"One hand, and many targets", "同一手牌，多个目标"}},
           {"make24 worksheet --code A7F2Q-C5DZ --output again.html",
            {"A sheet again, from its code", "按代码重印一份卷子"}}},
          run_worksheet};
}

}  // namespace make24
