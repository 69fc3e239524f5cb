#include "cli/language.hpp"

#include <algorithm>
#include <optional>

#include "api/option.hpp"
#include "report/command_remarks.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"
#include "terminal/terminal.hpp"

namespace make24 {
namespace {

std::optional<std::string> take_flag(std::vector<std::string>& words) {
  constexpr std::string_view kJoined = "--lang=";
  std::optional<std::string> value;
  for (auto word = words.begin(); word != words.end() && *word != "--";) {
    if (*word == "--lang") {
      if (word + 1 == words.end()) throw InputError(Usage::missing_value, "lang", "zh");
      value = word[1];
      word = words.erase(word, word + 2);
    } else if (word->starts_with(kJoined)) {
      value = word->substr(kJoined.size());
      word = words.erase(word);
    } else {
      ++word;
    }
  }
  return value;
}

/// `zh`, from `zh_CN.UTF-8` or `zh-Hans`.
std::string language_code(std::string_view locale) {
  return lower_case(locale.substr(0, locale.find_first_of("_-.")));
}

}  // namespace

Language choose_language(std::vector<std::string>& words) {
  if (const std::optional<std::string> flag = take_flag(words)) {
    return OptionValue{"lang", language_code(*flag)}.choice<Language>(kLanguageNames);
  }
  if (const std::string_view chosen = first_variable({"MAKE24_LANG"}); !chosen.empty()) {
    const auto known = std::ranges::find(kLanguageNames, language_code(chosen));
    if (known == kLanguageNames.end())
      throw InputError(Usage::unknown_language, chosen, kLanguageNames);
    return static_cast<Language>(known - kLanguageNames.begin());
  }
  const Terminal screen = Terminal::of_stdout();
  const bool chinese = language_code(first_variable({"LC_ALL", "LC_MESSAGES", "LANG"})) == "zh";
  return chinese && screen.present && screen.unicode ? Language::chinese : Language::english;
}

}  // namespace make24
