#include "cli/arguments.hpp"

#include <algorithm>

#include "api/wording/option_errors.hpp"
#include "grammar/parse.hpp"
#include "repl/terminal/terminal.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

/// The values that a switch may have after `=`.
constexpr auto kSwitchedOn = std::to_array<std::string_view>({"", "true", "on"});
/// A second value of these may be meant to add to the first, or to replace it.
constexpr auto kLists = std::to_array<std::string_view>(
    {"allow", "ops", "deck", "group-by", "players", "from", "join"});

/// `-(3-27)` and `-K+1` are expressions, and `-z` is a mistaken option.
bool looks_like_option(std::string_view word) {
  const std::size_t dashes = word.find_first_not_of('-');
  return (dashes == 1 || dashes == 2) && is_letter(word[dashes]) &&
         parse_equation(word).error.has_value();
}

/// The `5` of `--target=5`, `-t5` or `-t=5`. That of `--target=` is empty, and not missing.
std::optional<std::string_view> attached_value(std::string_view word) {
  if (!word.starts_with("--")) {
    if (word.size() == 2) return std::nullopt;
    return word.substr(word[2] == '=' ? 3 : 2);
  }
  const std::size_t equals = word.find('=');
  return equals == std::string_view::npos ? std::nullopt : std::optional(word.substr(equals + 1));
}

}  // namespace

Arguments::Arguments(const Command& command, std::span<const std::string> words, Voice voice)
    : command_(command), voice_(voice), known_(options_of(command)) {
  const auto end_of_options = std::ranges::find(words, "--");
  for (auto word = words.begin(); word != end_of_options; ++word) {
    const Option* const option = find_option(*word);
    if (option == nullptr) {
      if (looks_like_option(*word)) reject_option(*word);
      operands_.push_back(*word);
      continue;
    }
    std::optional<std::string_view> text = attached_value(*word);
    if (option->is_switch()) {
      if (text && std::ranges::count(kSwitchedOn, *text) == 0)
        throw InputError(Usage::needless_value, option->name, *text);
      text = "on";
    } else if (!text) {
      if (++word == end_of_options)
        throw InputError(Usage::missing_value, option->name, option->value_name);
      text = *word;
    }
    given_.emplace_back(option->name, *text);
  }
  if (end_of_options != words.end())
    operands_.insert(operands_.end(), end_of_options + 1, words.end());
  if (command.operands.empty() && !operands_.empty())
    throw InputError(Usage::needless_operand, command.name, operands_.front());
}

const Option* Arguments::find_option(std::string_view word) const {
  if (word.size() < 2 || word[0] != '-') return nullptr;
  const auto found =
      word[1] == '-' ? std::ranges::find(known_, word.substr(2, word.find('=') - 2), &Option::name)
                     : std::ranges::find(known_, word[1], &Option::letter);
  return found == known_.end() ? nullptr : &*found;
}

void Arguments::reject_option(std::string_view word) const {
  std::vector<std::string_view> names(known_.size());
  std::ranges::transform(known_, names.begin(), &Option::name);
  word = word.substr(0, word.find('='));
  const std::string_view meant = nearest_choice(word.substr(word.find_first_not_of('-')), names);
  throw InputError(meant.empty() ? Usage::unknown_flag : Usage::misspelt_flag, command_.name, word,
                   meant);
}

Request Arguments::request() const {
  Request request{.voice = voice_};
  request.printing.ascii = !Terminal::of_stdout().unicode;
  NamedOptions given;
  for (const Option& option : known_) {
    std::vector<std::string> texts = all(option.name);
    if (texts.empty()) {
      if (option.name == "seed") request.dealing.seed = random_seed();
      continue;
    }
    if (!option.may_repeat) {
      if (std::ranges::count(texts, texts.back()) < std::ssize(texts)) {
        if (std::ranges::count(kLists, option.name) > 0)
          throw InputError(
              option.value_name == "FILE" ? Usage::repeated_file : Usage::repeated_list,
              option.name);
        request.notes.emplace_back(Usage::repeated_flag, option.name, texts.back());
      }
      texts.erase(texts.begin(), texts.end() - 1);
    }
    for (std::string& text : texts) given.emplace_back(option.name, std::move(text));
  }
  apply_options(request, known_, std::move(given));
  say_notes(request);
  return request;
}

std::optional<OptionValue> Arguments::value(std::string_view option) const {
  const auto found = std::find_if(given_.rbegin(), given_.rend(),
                                  [&](const auto& each) { return each.first == option; });
  return found == given_.rend() ? std::nullopt
                                : std::optional(OptionValue{found->first, found->second});
}

std::optional<std::string> Arguments::text(std::string_view option) const {
  const std::optional<OptionValue> last = value(option);
  return last ? std::optional<std::string>(last->text) : std::nullopt;
}

std::vector<std::string> Arguments::all(std::string_view option) const {
  std::vector<std::string> texts;
  for (const auto& [name, given] : given_) {
    if (name == option) texts.push_back(given);
  }
  return texts;
}

std::string Arguments::joined_operands() const {
  std::string joined;
  for (const std::string& operand : operands_)
    joined.append(&operand == operands_.data() ? "" : " ").append(operand);
  return joined;
}

void Arguments::forbid_together(std::string_view option, std::string_view other) const {
  if (has(option) && has(other)) throw InputError(OptionError::conflict, option, other);
}

void Arguments::note(const Message& message) const { write_to_stderr(as_remark(message, voice_)); }

void Arguments::say_notes(Request& request) const {
  for (const Message& each : std::exchange(request.notes, {})) note(each);
}

std::string as_remark(const Message& message, Voice voice) {
  return "make24: " + say(message, voice) + '\n';
}

}  // namespace make24
