#include "api/request.hpp"

#include <algorithm>
#include <initializer_list>
#include <random>

#include "api/wording/option_errors.hpp"
#include "api/wording/search_remarks.hpp"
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

bool Request::has(std::string_view option) const {
  return std::ranges::any_of(
      given, [&](const auto& each) { return each.first == option && each.second != "off"; });
}

void Request::forbid_together(std::string_view option, std::string_view other) const {
  if (has(option) && has(other)) throw InputError(OptionError::conflict, option, other);
}

void Request::keep_given(std::vector<std::string_view>& options) const {
  std::erase_if(options, [&](std::string_view name) { return !has(name); });
}

GivenHand Request::read_hand(std::string_view text) {
  return read_given_hand(
      game, text, target_given && !from_link ? std::optional(game.target) : std::nullopt, doubts());
}

GivenHand Request::only_hand() const {
  std::optional<Hand> only = game.only_hand();
  if (!only) throw InputError(SearchRemark::needs_cards);
  return {std::move(*only)};
}

Puzzle Request::puzzle_of(GivenHand hand) {
  if (from_link && lacks_target(hand, game)) {
    hand.target = game.target;
    notes.emplace_back(Assumption::default_target, brief(game.target));
  }
  const std::size_t cards = hand.cards.size();
  Puzzle puzzle = make24::puzzle_of(std::move(hand), game);
  if (puzzle.cards.size() < cards)
    notes.emplace_back(Assumption::last_card_is_target, brief(puzzle.target));
  return puzzle;
}

std::span<const Option> options_for(Task task) {
  const std::span<const Option> rules = rule_options();
  static const std::array kByTask{
      rules_and(rules, {"extract", "ignore-claims", "reasoning-open", "stop"}),
      rules_and(rules, {"extract", "ignore-claims", "reasoning-open", "stop", "threads"}),
      rules_and(rules, {"distinct", "order", "rate", "first", "limit", "closest", "missing",
                        "threads", "timeout", "max-memory"}),
      rules_and(rules, {"count", "seed", "level", "large", "order", "unique", "unsolvable", "any",
                        "rate", "steps", "threads", "timeout", "max-memory"}),
      rules_and(rules, {"distinct", "list", "sort", "every-order", "by-target", "threads",
                        "timeout", "max-memory"}),
      rules_and(rules, {"strategy", "seed", "budget", "width", "timeout"}),
      rules_and({}, {"rules", "faces", "ops", "allow", "values", "max-step", "no-negation", "style",
                     "keep-tree"}),
  };
  return kByTask[static_cast<std::size_t>(task)];
}

void apply_options(Request& request, std::span<const Option> known, NamedOptions given) {
  for (auto& [name, value] : given) {
    const std::string as_written = name;
    std::ranges::replace(name, '_', '-');
    if (std::ranges::find(known, name, &Option::name) == known.end())
      reject_option(known, as_written);
  }
  const std::size_t count = given.size();
  given.insert(given.end(), request.given.begin(), request.given.end());
  request.given = std::move(given);
  const auto fresh = std::span(request.given).first(count);
  for (const auto& [one, other] : kConflicts) request.forbid_together(one, other);
  const auto allows_negation = [](const auto& each) {
    return each.first == "allow" &&
           lower_case(each.second).find(name_of(Extra::negation)) != std::string::npos;
  };
  if (request.has("no-negation") && std::ranges::any_of(fresh, allows_negation))
    throw InputError(OptionError::conflict, "allow negation", "no-negation");
  for (const Option& option : known) {
    for (const auto& [name, value] : fresh) {
      if (name == option.name && option.set != nullptr) option.set(request, {option.name, value});
    }
  }
}

Request read_request(Task task, NamedOptions given) {
  Request request;
  if (!given.empty()) apply_options(request, options_for(task), std::move(given));
  if (task == Task::deal && !request.has("seed")) request.dealing.seed = random_seed();
  return request;
}

std::uint64_t random_seed() {
  std::random_device entropy;
  return std::uint64_t{entropy()} << 32U | entropy();
}

}  // namespace make24
