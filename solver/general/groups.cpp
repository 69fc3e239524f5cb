#include "solver/general/groups.hpp"

#include <algorithm>

#include "eval/rules/numerals.hpp"
#include "solver/classic/fraction.hpp"
#include "solver/selections.hpp"

namespace make24::general {

Groups::Groups(const Rules& rules, Budget& budget)
    : rules_(rules),
      moves_(rules),
      budget_(budget),
      arithmetic_(rules.steps(), budget),
      memory_(budget),
      // Inside a loop, each of its threads has tables of its own.
      spare_bytes_(budget.limits().memory / 4 /
                   (budget.in_loop() ? std::max(budget.limits().threads, 1U) : 1)) {}

Group& Groups::of(std::span<const Rational> cards) {
  std::vector<Value> values;
  values.reserve(cards.size());
  for (const Rational& card : cards) values.push_back(arithmetic_.value_of(card));
  return of(values);
}

Group& Groups::of(const std::vector<Value>& cards) {
  constexpr std::size_t kBytesForEachCard = 256;
  const std::lock_guard lock(mutex_);
  if (const auto known = groups_.find(cards); known != groups_.end()) return known->second;
  const std::size_t bytes = sizeof(Group) + kBytesForEachCard * cards.size();
  memory_.add(bytes);
  count_bytes(bytes);
  Group& group = groups_[cards];
  group.cards = cards;
  group.number = static_cast<std::uint32_t>(groups_.size());
  group.splits = std::vector<Lazy<std::vector<Split>>>(cards.size() / 2);
  describe(group);
  return group;
}

void Groups::describe(Group& group) {
  const StepRule steps = rules_.steps();
  Rational bound = 1;
  Rational largest_numeral = 1;
  bool cards_negate = true;
  for (const Value value : group.cards) {
    const Rational card = arithmetic_.exact(value);
    const std::optional<Card> dealt = card.to_card();
    const bool is_digit = spells_numbers(rules_) && dealt && is_digit_card(*dealt);
    if (is_digit) {
      group.digits.push_back(*dealt);
      largest_numeral = largest_numeral * 10;
    }
    // A numeral of n digits has a height below 20^n.
    bound = bound * (is_digit ? 20 : height(card));
    cards_negate = cards_negate && allows(steps, -card);
  }
  if (group.digits.size() < group.size()) group.digits.clear();

  if (!rules_.grows_wildly()) {
    group.largest_term = bound.to_integer().value_or(INT64_MAX);
    group.height_bound = std::move(bound);
  }

  const bool all_negate = allows_negatives(steps.values) &&
                          (allows_fractions(steps.values) || !rules_.allows(Extra::point));
  group.signs_are_free = all_negate && cards_negate && allows(steps, largest_numeral) &&
                         rules_.allows(Operator::negate) && rules_.allows(Operator::add) &&
                         rules_.allows(Operator::subtract);
}

std::vector<Split> Groups::list_splits(const Group& group, std::size_t small_size) {
  if (rules_.keep_order) return list_cuts(group, small_size);
  std::vector<Rational> cards;
  cards.reserve(group.size());
  for (const Value card : group.cards) cards.push_back(arithmetic_.exact(card));
  std::vector<Split> splits;
  each_selection(select_all(cards, true), small_size, [&](const Selection& some) {
    budget_.check();
    std::vector<Value> small;
    std::vector<Value> large;
    for (std::size_t at = 0; at < group.size(); ++at) {
      const bool is_chosen = small.size() < small_size && some.positions[small.size()] == at;
      (is_chosen ? small : large).push_back(group.cards[at]);
    }
    if (small.size() < large.size() || small <= large)
      splits.push_back({&of(small), &of(large), small == large ? Side::right : Side::either});
    return Flow::go_on;
  });
  return splits;
}

/// The splits of cards that keep their order.
std::vector<Split> Groups::list_cuts(const Group& group, std::size_t small_size) {
  const auto part = [&](std::size_t from, std::size_t size) {
    const auto cards = std::span(group.cards).subspan(from, size);
    return &of(std::vector(cards.begin(), cards.end()));
  };
  const std::size_t large_size = group.size() - small_size;
  std::vector<Split> splits{{part(large_size, small_size), part(0, large_size), Side::right}};
  if (small_size < large_size)
    splits.push_back({part(0, small_size), part(small_size, large_size), Side::left});
  return splits;
}

}  // namespace make24::general
