#include "cli/help.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "api/wording/say.hpp"
#include "repl/terminal/wrap.hpp"

namespace make24 {
namespace {

constexpr std::size_t kWidth = 80;
constexpr std::size_t kHelpColumn = 27;

constexpr HelpText kFullStop{".", "。"};
constexpr HelpText kColon{":", "："};
constexpr HelpText kOneOf{". One of: ", "。可选："};
constexpr HelpText kAnyOf{". Any of: ", "。可多选："};
constexpr HelpText kUsageHeading{"Usage: ", "用法："};
constexpr HelpText kExamplesHeading{"Examples", "示例"};
constexpr HelpText kCommonHeading{"Common options", "常用选项"};
constexpr HelpText kOthersHeading{"More options, which --help-all describes",
                                  "更多选项，用 --help-all 查看说明"};

constexpr HelpText kProgramOpening{
    R"(Play, solve and check the 24 game: make 24 from four cards with + - * / and
brackets, using each card once. For 3 3 8 8, one answer is 8/(3-8/3).

Usage: make24 [COMMAND] [OPTIONS]
       make24 CARD...          the same as make24 solve CARD...

Commands:
)",
    R"(24 点的游戏、求解和判题：用 + - * / 和括号把四张牌算成 24，每张牌用一次。
例如 3 3 8 8 的一个答案是 8/(3-8/3)。

用法：make24 [COMMAND] [OPTIONS]
      make24 CARD...           等同于 make24 solve CARD...

命令：
)"};

constexpr HelpText kProgramClosing{R"(
Exit status:
  0  yes: the answer is correct, or the hand has a solution
  1  no
  2  the command or its input has a mistake
  3  the work was stopped before it knew

'make24 COMMAND --help' describes a command. Add --lang zh for Chinese.
'make24 --version' prints the version.
)",
                                   R"(
退出状态：
  0  是：答案正确，或这手牌有解
  1  否
  2  命令或输入有误
  3  还没有结论就停止了

'make24 COMMAND --help' 显示命令的说明。加上 --lang en 显示英文。
'make24 --version' 显示版本。
)"};

std::string heading(HelpText title, Language language) {
  return fmt::format("\n{}{}\n", title.in(language), kColon.in(language));
}

/// A label with its text beside it, wrapped.
std::string row(std::string_view label, std::string_view text, std::size_t column) {
  return wrap(fmt::format("  {} ", label), text, {.indent = column, .width = kWidth});
}

std::string option_row(const Option& option, Language language) {
  std::string label = option.letter != 0 ? fmt::format("-{}, ", option.letter) : "    ";
  label += fmt::format("--{} {}", option.name, option.value_name);
  return row(label, describe(option, language), kHelpColumn);
}

/// The options of `group` that are not among the common ones.
std::string rest_of(const OptionGroup& group, const Command& command, bool in_full,
                    Language language) {
  std::string out;
  for (const Option& option : group.options) {
    if (std::ranges::count(command.common, option.name) > 0) continue;
    out += in_full ? option_row(option, language) : fmt::format("--{} ", option.name);
  }
  if (out.empty()) return out;
  return in_full ? heading(group.title, language) + out : row(group.title.in(language), out, 19);
}

}  // namespace

std::string describe(const Option& option, Language language) {
  std::string text(option.help.in(language));
  if (option.choices.empty()) return text;
  text += (option.value_name == "LIST" ? kAnyOf : kOneOf).in(language);
  return text + say({Phrase::verbatim, option.choices}, {language});
}

std::string program_help(std::span<const Command> commands, Language language) {
  std::string out(kProgramOpening.in(language));
  for (const Command& command : commands)
    out += row(command.name, command.summary.in(language), 13);
  out += heading(kExamplesHeading, language);
  for (const Command& command : commands) {
    out += fmt::format("  {}\n", command.examples.front().command);
  }
  return out.append(kProgramClosing.in(language));
}

std::string command_help(const Command& command, bool in_full, Language language) {
  std::string out = fmt::format("{}{}\n\n{}make24 {} [OPTIONS]{}{}\n", command.summary.in(language),
                                kFullStop.in(language), kUsageHeading.in(language), command.name,
                                command.operands.empty() ? "" : " ", command.operands);
  out += heading(kExamplesHeading, language);
  for (const Example& example : command.examples) {
    out += fmt::format("  # {}\n  {}\n", example.purpose.in(language), example.command);
  }
  out += heading(kCommonHeading, language);
  const std::vector<Option> options = options_of(command);
  for (const std::string_view name : command.common) {
    const auto place = std::ranges::find(options, name, &Option::name) - options.begin();
    out += option_row(options.at(static_cast<std::size_t>(place)), language);
  }
  if (!in_full) out += heading(kOthersHeading, language);
  for (const OptionGroup& group : command.groups) out += rest_of(group, command, in_full, language);
  return out;
}

}  // namespace make24
