// The only file that includes CLI11, which is slow to compile.
#include "cli/arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <cctype>

#include "grammar/parse.hpp"
#include "support/text/input_error.hpp"
#include "support/text/printable.hpp"

namespace make24 {
namespace {

/// `-(3-27)` and `-K+1` are expressions, and `-z` is a mistaken option.
bool looks_like_option(std::string_view word) {
  const std::size_t dashes = word.find_first_not_of('-');
  return (dashes == 1 || dashes == 2) &&
         std::isalpha(static_cast<unsigned char>(word[dashes])) != 0 &&
         parse_equation(word).error.has_value();
}

[[noreturn]] void reject_option(const Command& command, std::string_view word) {
  std::vector<std::string_view> names;
  for (const OptionGroup& group : command.groups) {
    for (const Option& option : group.options) names.push_back(option.name);
  }
  word = word.substr(0, word.find('='));
  const std::string_view meant = nearest_choice(word.substr(word.find_first_not_of('-')), names);
  throw InputError(fmt::format("{} has no option {}; {}", command.name, quote(word),
                               meant.empty() ? fmt::format("see 'make24 {} --help'", command.name)
                                             : fmt::format("did you mean --{}?", meant)));
}

/// Building a CLI11 option is slow enough to show in start-up, so unmentioned ones are left out.
bool is_mentioned(const Option& option, std::span<const std::string> words) {
  return std::ranges::any_of(words, [&](std::string_view word) {
    if (word.starts_with("--")) return word.substr(2, word.find('=') - 2) == option.name;
    return word.size() > 1 && word[0] == '-' && word[1] == option.letter;
  });
}

CLI::Option* declare(CLI::App& app, const Option& option) {
  std::string names = fmt::format("--{}", option.name);
  if (option.letter != 0) names += fmt::format(",-{}", option.letter);
  if (option.value_name.empty()) return app.add_flag(names)->disable_flag_override();
  return app.add_option(names)->type_name(std::string(option.value_name))->take_all();
}

}  // namespace

Arguments::Arguments(const Command& command, std::span<const std::string> words) {
  const auto separator = std::ranges::find(words, "--");
  const std::span before(words.begin(), separator);

  // Operands are taken as extras: a CLI11 positional would strip the brackets of `[1+2]*[3+5]`.
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  std::vector<std::pair<std::string_view, CLI::Option*>> declared;
  for (const OptionGroup& group : command.groups) {
    for (const Option& option : group.options) {
      if (is_mentioned(option, before)) declared.emplace_back(option.name, declare(app, option));
    }
  }
  try {
    app.parse(std::vector<std::string>(before.rbegin(), before.rend()));
  } catch (const CLI::ParseError& error) {
    throw InputError(printable(error.what()));
  }
  for (const auto& [name, option] : declared) {
    if (option->count() > 0) values_.emplace(name, option->results());
  }

  operands_ = app.remaining();
  for (const std::string& word : operands_) {
    if (looks_like_option(word)) reject_option(command, word);
  }
  if (separator != words.end()) operands_.insert(operands_.end(), separator + 1, words.end());
  if (command.operands.empty() && !operands_.empty()) {
    throw InputError(fmt::format("{0} takes only options, not {1}; see 'make24 {0} --help'",
                                 command.name, quote(operands_.front())));
  }
}

std::vector<std::string> Arguments::all(std::string_view option) const {
  const auto found = values_.find(option);
  return found == values_.end() ? std::vector<std::string>() : found->second;
}

std::optional<std::string> Arguments::text(std::string_view option) const {
  const auto found = values_.find(option);
  return found == values_.end() ? std::nullopt : std::optional(found->second.back());
}

std::optional<std::uint64_t> Arguments::count(std::string_view option, std::uint64_t least,
                                              std::uint64_t most) const {
  const std::optional<std::string> value = text(option);
  if (!value) return std::nullopt;
  return read_count(fmt::format("--{}", option), *value, least, most);
}

std::string Arguments::joined_operands() const {
  return fmt::format("{}", fmt::join(operands_, " "));
}

void Arguments::forbid_together(std::string_view option, std::string_view other) const {
  if (has(option) && has(other)) {
    throw InputError(fmt::format("--{} and --{} cannot be used together", option, other));
  }
}

}  // namespace make24
