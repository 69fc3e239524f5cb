#include "cli/language.hpp"

#include <optional>

#include "api/options.hpp"
#include "api/wording/command_remarks.hpp"
#include "api/wording/option_errors.hpp"
#include "repl/terminal/terminal.hpp"
#include "support/text/input_error.hpp"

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

}  // namespace

Language choose_language(std::vector<std::string>& words) {
  if (const std::optional<std::string> flag = take_flag(words)) {
    if (const std::optional<Language> language = language_named(*flag)) return *language;
    throw InputError(OptionError::bad_choice, "lang", *flag, kLanguageNames);
  }
  if (const std::string_view chosen = environment_variable("MAKE24_LANG"); !chosen.empty()) {
    if (const std::optional<Language> language = language_named(chosen)) return *language;
    throw InputError(Usage::unknown_language, chosen, kLanguageNames);
  }
  const Terminal screen = Terminal::of_stdout();
  if (!screen.present || !screen.unicode) return Language::english;
  return language_named(locale_for("LC_MESSAGES")).value_or(Language::english);
}

}  // namespace make24
