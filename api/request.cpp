#include "api/request.hpp"

#include <algorithm>
#include <initializer_list>

#include "api/wording/option_errors.hpp"
#include "eval/rules/puzzle_text.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

using Conflict = std::pair<std::string_view, std::string_view>;
/// Only a solvable hand has a level.
constexpr auto kConflicts =
    std::to_array<Conflict>({{"target", "targets"}, {"unsolvable", "any"}, {"level", "any"}});

std::vector<Option> rules_and(std::span<const Option> rules,
                              std::initializer_list<std::string_view> names) {
  std::vector<Option> options(rules.begin(), rules.end());
  for (const std::string_view name : names) options.push_back(option_named(name));
  options.push_back(option_named("lang"));
  return options;
}

[[noreturn]] void reject_option(std::span<const Option> known, const std::string& name) {
  std::vector<std::string_view> names;
  for (const Option& option : known) names.push_back(option.name);
  const std::string_view meant = nearest_choice(name, names);
  if (meant.empty()) throw InputError(OptionError::unknown, name, names);
  throw InputError(OptionError::misspelt, name, meant);
}

}  // namespace

Limits Request::limits(Hook watch) const {
  Limits limits = Limits::of_this_machine();
  limits.threads = threads.value_or(limits.threads);
  limits.memory = memory.value_or(limits.memory);
  limits.hook = [watch = std::move(watch), allowed = timeout,
                 start = std::chrono::steady_clock::now()](const Progress& progress) {
    if (allowed && std::chrono::steady_clock::now() - start >= *allowed) return Stop::timeout;
    return watch ? watch(progress) : Stop::none;
  };
  return limits;
}

Puzzle Request::read_given_puzzle(std::string_view text) {
  Puzzle puzzle = read_cards_of(game, text, game.target);
  if (std::optional<Message> doubt = doubt_about_hand(text, puzzle))
    notes.push_back(std::move(*doubt));
  if (before_arrow(text).size() == text.size()) {
    if (game.take_target_card(puzzle)) {
      notes.emplace_back(Assumption::last_card_is_target, brief(puzzle.target));
    } else if (game.targets) {
      notes.emplace_back(Assumption::default_target, brief(puzzle.target));
    }
  } else if (target_given && puzzle.target != game.target) {
    notes.emplace_back(Assumption::own_target, brief(puzzle.target));
  }
  return puzzle;
}

std::span<const Option> options_for(Task task) {
  const std::span<const Option> rules = rule_options();
  static const std::array kByTask{
      rules_and(rules, {"extract", "ignore-claims", "reasoning-open"}),
      rules_and(rules, {"extract", "ignore-claims", "reasoning-open", "threads"}),
      rules_and(rules, {"distinct", "order", "rate", "first", "limit", "closest", "missing",
                        "threads", "timeout", "max-memory"}),
      rules_and(rules, {"count", "seed", "level", "large", "order", "unique", "unsolvable", "any",
                        "rate", "threads", "timeout", "max-memory"}),
      rules_and({}, {"rules", "faces", "ops", "allow", "values", "max-step", "no-negation", "style",
                     "keep-tree"}),
  };
  return kByTask[static_cast<std::size_t>(task)];
}

Language language_in(const NamedOptions& given) {
  for (const auto& [name, value] : given) {
    if (name == "lang") return language_named(value).value_or(Language::english);
  }
  return Language::english;
}

void apply_options(Request& request, std::span<const Option> known, NamedOptions given) {
  for (auto& [name, value] : given) {
    const std::string as_written = name;
    std::ranges::replace(name, '_', '-');
    if (std::ranges::find(known, name, &Option::name) == known.end())
      reject_option(known, as_written);
  }
  const auto is_given = [&](std::string_view name) {
    return std::ranges::any_of(
        given, [&](const auto& each) { return each.first == name && each.second != "off"; });
  };
  for (const auto& [one, other] : kConflicts) {
    if (is_given(one) && is_given(other)) throw InputError(OptionError::conflict, one, other);
  }
  const auto allows_negation = [](const auto& each) {
    return each.first == "allow" &&
           lower_case(each.second).find(name_of(Extra::negation)) != std::string::npos;
  };
  if (is_given("no-negation") && std::ranges::any_of(given, allows_negation))
    throw InputError(OptionError::conflict, "allow negation", "no-negation");
  for (const Option& option : known) {
    for (const auto& [name, value] : given) {
      if (name == option.name && option.set != nullptr) option.set(request, {option.name, value});
    }
  }
}

}  // namespace make24
