#include "repl/command_line.hpp"

#include <algorithm>
#include <array>

#include "api/wording/prompt_remarks.hpp"
#include "grammar/limits.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"
#include "verify/judge.hpp"

namespace make24 {
namespace {

using Alias = std::pair<std::string_view, std::string_view>;
constexpr auto kAliases = std::to_array<Alias>({{"exit", "quit"},
                                                {"new", "deal"},
                                                {"pass", "skip"},
                                                {"?", "help"},
                                                {"？", "help"},
                                                {"帮助", "help"},
                                                {"提示", "hint"},
                                                {"发牌", "deal"},
                                                {"撤销", "undo"},
                                                {"跳过", "skip"},
                                                {"暂停", "pause"},
                                                {"继续", "resume"},
                                                {"退出", "quit"}});

}  // namespace

CommandLine::CommandLine(std::string_view line) : marked(trim(line).starts_with(':')) {
  line = trim(trim(line).substr(marked ? 1 : 0));
  const std::size_t letters = std::ranges::find_if_not(line, is_letter) - line.begin();
  name = lower_case(line.substr(0, letters));
  operand = trim(line.substr(letters));
  // Without its colon, `q` is a queen.
  if (marked && name == "q") name = "quit";
  for (const auto& [alias, meaning] : kAliases) {
    if (line == alias) operand = {};
    if (line == alias || name == alias) name = meaning;
  }
}

void CommandLine::require_no_operand() const {
  if (!operand.empty()) throw InputError(PromptError::needless_operand, name, operand);
}

std::optional<Reply> refuse_if_too_long(std::string_view line) {
  if (line.size() <= kMaxRowBytes) return std::nullopt;
  return Reply{.kind = Reply::Kind::answer, .judgement = judge(line, {}, {})};
}

std::optional<Reply> refuse_if_mistyped(std::string_view line, const Reply& attempt,
                                        Choices commands) {
  const CommandLine command(line);
  std::string_view meant = command.name.size() > 1 ? nearest_choice(command.name, commands) : "";
  const std::vector<std::string> longer = words_starting(command.name, commands);
  if (meant.empty() && longer.size() == 1 && (command.marked || command.name.size() > 1)) {
    meant = longer.front();
  }
  if (!command.marked) {
    // One letter is a card, and words before an expression are the judge's to explain.
    const bool unreadable =
        attempt.judgement && (attempt.judgement->verdict == Verdict::syntax_error ||
                              attempt.judgement->verdict == Verdict::no_answer);
    const bool has_digits = line.find_first_of("0123456789") != std::string_view::npos;
    if (!unreadable || command.name.size() < 2 || (meant.empty() && has_digits))
      return std::nullopt;
  }
  const std::string_view word = command.name.empty() ? trim(line) : command.name;
  if (meant.empty()) return error_reply({PromptError::unknown_command, word});
  return error_reply({PromptError::misspelt_command, word, meant});
}

std::vector<std::string> words_starting(std::string_view prefix, Choices words) {
  std::vector<std::string> found;
  for (const std::string_view word : words) {
    if (word.starts_with(prefix)) found.emplace_back(word);
  }
  return found;
}

}  // namespace make24
