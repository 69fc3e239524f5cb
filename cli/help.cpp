#include "cli/help.hpp"

#include <fmt/core.h>

#include "api/wording/say.hpp"
#include "repl/terminal/wrap.hpp"

namespace make24 {
namespace {

constexpr std::size_t kWidth = 80;
constexpr std::size_t kHelpColumn = 27;

/// A heading with its text beside it, wrapped.
std::string row(std::string_view heading, std::string_view text, std::size_t column) {
  return wrap(fmt::format("  {} ", heading), text, {.indent = column, .width = kWidth});
}

std::string option_row(const Option& option) {
  std::string heading = option.letter != 0 ? fmt::format("-{}, ", option.letter) : "    ";
  heading += fmt::format("--{} {}", option.name, option.value_name);
  std::string text(option.help);
  if (!option.choices.empty()) text += ". " + describe_choices(option);
  return row(heading, text, kHelpColumn);
}

std::string example_rows(const Example& example) {
  return fmt::format("  # {}\n  {}\n", example.purpose, example.command);
}

}  // namespace

std::string describe_choices(const Option& option) {
  if (option.choices.empty()) return {};
  return fmt::format("{} of: {}", option.value_name == "LIST" ? "Any" : "One",
                     say({Phrase::verbatim, option.choices}));
}

std::string program_help(std::span<const Command> commands) {
  std::string out =
      "Play, solve and check the 24 game: make 24 from four cards with + - * / and\n"
      "brackets, using each card once. For 3 3 8 8, one answer is 8/(3-8/3).\n\n"
      "Usage: make24 [COMMAND] [OPTIONS]\n"
      "       make24 CARD...          the same as make24 solve CARD...\n\nCommands:\n";
  for (const Command& command : commands) out += row(command.name, command.summary, 13);
  out += "\nExamples:\n";
  for (const Command& command : commands) {
    out += fmt::format("  {}\n", command.examples.front().command);
  }
  return out +
         "\nExit status:\n"
         "  0  yes: the answer is correct, or the hand has a solution\n"
         "  1  no\n"
         "  2  the command or its input has a mistake\n"
         "  3  the work was stopped before it knew\n"
         "\n'make24 COMMAND --help' lists the options of a command.\n"
         "'make24 --version' prints the version.\n";
}

std::string command_help(const Command& command) {
  std::string out =
      fmt::format("{}.\n\nUsage: make24 {} [OPTIONS]{}{}\n", command.summary, command.name,
                  command.operands.empty() ? "" : " ", command.operands);
  for (const OptionGroup& group : command.groups) {
    out += fmt::format("\n{}:\n", group.title);
    for (const Option& option : group.options) out += option_row(option);
  }
  out += "\nExamples:\n";
  for (const Example& example : command.examples) out += example_rows(example);
  return out;
}

}  // namespace make24
