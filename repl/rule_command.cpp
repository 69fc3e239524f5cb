#include "repl/rule_command.hpp"

#include <algorithm>

#include "api/wording/prompt_remarks.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

const Option* find_rule(std::string_view name) {
  const auto rule = std::ranges::find(rule_options(), name, &Option::name);
  return rule == rule_options().end() ? nullptr : &*rule;
}

}  // namespace

std::vector<std::string_view> rule_words(std::string_view operand) {
  if (!operand.empty()) {
    const Option* rule = find_rule(operand);
    if (rule == nullptr) return {};
    const Choices values = rule->is_switch() ? Choices(kSwitchNames) : rule->choices;
    return {values.begin(), values.end()};
  }
  // A preset is named on its own.
  const Option& preset = option_named("rules");
  std::vector<std::string_view> words;
  for (const Option& rule : rule_options()) {
    if (&rule != &preset) words.push_back(rule.name);
  }
  words.insert(words.end(), preset.choices.begin(), preset.choices.end());
  return words;
}

RuleChange read_rule_change(std::string_view operand, const Request& present) {
  if (operand.starts_with("--")) operand.remove_prefix(2);
  const std::string name = lower_case(operand.substr(0, operand.find_first_of(" \t=")));
  std::string_view value = trim(operand.substr(name.size()));
  if (value.starts_with('=')) value = trim(value.substr(1));

  const Option& preset = option_named("rules");
  if (value.empty() && std::ranges::count(preset.choices, name) > 0) return {preset, name};
  const Option* rule = find_rule(name);
  if (rule == nullptr) {
    const std::vector<std::string_view> words = rule_words();
    const std::string_view meant = nearest_choice(name, words);
    if (meant == name) throw InputError(PromptError::needless_operand, name, value);
    if (meant.empty()) throw InputError(PromptError::unknown_rule, name, words);
    throw InputError(PromptError::misspelt_rule, name, meant);
  }
  if (!value.empty()) return {*rule, std::string(value)};
  if (rule->is_switch()) return {*rule, "on"};
  if (!rule->choices.empty()) throw InputError(PromptError::missing_choice, name, rule->choices);
  const std::string now = rule->get(present);
  throw InputError(PromptError::missing_value, name, now.empty() ? rule->value_name : now);
}

}  // namespace make24
