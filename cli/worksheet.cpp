// make24 worksheet
#include <fstream>

#include "api/worksheet/worksheet_html.hpp"
#include "api/worksheet/worksheet_options.hpp"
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

NamedOptions given_for_worksheet(const Arguments& arguments) {
  NamedOptions given;
  for (const std::vector<Option>& options : {worksheet_options(), rule_group().options}) {
    for (const Option& option : options) {
      if (const auto text = arguments.text(option.name)) given.emplace_back(option.name, *text);
    }
  }
  return given;
}

WorksheetPlan read_plan(const Arguments& arguments, Request& request) {
  NamedOptions given = given_for_worksheet(arguments);
  std::string hand = arguments.joined_operands();
  if (looks_like_code(hand) && !arguments.has("code"))
    given.emplace_back("code", std::exchange(hand, ""));
  WorksheetPlan plan = read_worksheet_plan(request, given, hand);
  arguments.say_notes(request);
  if (!hand.empty()) arguments.note_unused(dealing_options(), Unused::hand_is_given);
  return plan;
}

std::optional<std::string> code_in_file(const std::string& path) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(path, error)) return std::nullopt;
  std::string start(1024, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return std::optional<std::string>(code_in_worksheet_html(start));
}

Exit run_worksheet(const Arguments& arguments, Output& output) {
  Request request = arguments.request();
  const WorksheetPlan plan = read_plan(arguments, request);
  const std::string code = print_worksheet_code(plan);
  const WorksheetLook look = read_worksheet_look(given_for_worksheet(arguments));

  // Nobody wants HTML on a terminal.
  const std::string path = arguments.text("output").value_or(
      Terminal::of_stdout().present ? "worksheet-" + code + ".html" : "-");
  OutputFile file("output", path, {},
                  [](std::string_view start) { return code_in_worksheet_html(start).has_value(); });

  bool shares_puzzles = false;
  const std::string page = watched(request, [&](const Limits& limits, Watch&) {
    const Worksheet sheet = deal_worksheet(plan, limits);
    shares_puzzles = sheet.shares_puzzles;
    const WorksheetKey key = look.has_key ? solve_worksheet(sheet, limits) : WorksheetKey();
    return worksheet_html(sheet, key, look.title, request.voice.language);
  });
  if (shares_puzzles) arguments.note(WorksheetRemark::shared_puzzles);
  if (file.is_standard_output()) {
    output.write(page);
    return Exit::yes;
  }
  const std::optional<std::string> replaced = code_in_file(path);
  file.write(page);
  arguments.note({WorksheetRemark::written, path, code});
  if (replaced) arguments.note({WorksheetRemark::replaced, *replaced});
  return Exit::yes;
}

}  // namespace

Command worksheet_command() {
  OptionGroup own{"Options", worksheet_options()};
  own.options.push_back({"output", "FILE",
                         "The HTML file to write (default worksheet-CODE.html, or standard output "
                         "if that is not a terminal)"});
  return {
      "worksheet",
      "[CARD...]",
      "Make a sheet to print, with its answer key",
      {std::move(own), rule_group(), limit_group()},
      {{"make24 worksheet --level rising --output sheet.html", "Twelve hands, from easy to hard"},
       {"make24 worksheet --versions 30 --title 'Class 5B' --output 5b.html",
        "A different sheet for each pupil"},
       {"make24 worksheet 2026 --rules year --count 20 --output year.html",
        "One hand, and many targets"},
       {"make24 worksheet --code A7F2Q-C5DZ --output again.html", "A sheet again, from its code"}},
      run_worksheet};
}

}  // namespace make24
