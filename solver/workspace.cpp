#include "solver/workspace.hpp"

#include <algorithm>
#include <array>
#include <bitset>

namespace make24 {

struct Workspace::Store {
  Store(bool keep_order, Meter& meter) : groups(keep_order, meter) {}

  [[nodiscard]] std::size_t bytes() const {
    std::size_t total = groups.bytes();
    for (const auto& search : narrow) total += search ? search->bytes() : 0;
    for (const auto& search : wide) total += search ? search->bytes() : 0;
    return total;
  }

  Groups groups;
  // By `Values`.
  std::array<std::unique_ptr<Search<Fraction>>, 5> narrow;
  std::array<std::unique_ptr<Search<Rational>>, 5> wide;
};

Workspace::Workspace(const Rules& rules, Budget& budget) : rules_(rules), meter_(budget) {
  // Any other operator must come as an Extra, or it would pass for one that these searches know.
  assert(std::ranges::all_of(kOperators, [&](const OperatorTraits& each) {
    return is_basic(each.op) || !rules.operators.contains(each.op);
  }));
}

Workspace::~Workspace() = default;

Groups& Workspace::groups() {
  if (!store_) store_ = std::make_unique<Store>(rules_.keep_order, meter_);
  return store_->groups;
}

void Workspace::trim() {
  constexpr std::size_t kPlenty = std::size_t{32} << 20U;
  const Limits& limits = meter_.budget().limits();
  if (store_ && store_->bytes() > std::min(kPlenty, limits.memory / 4 / (limits.threads + 1)))
    store_.reset();
}

Values Workspace::values_for(std::span<const Rational> cards, const Rational& target) const {
  const auto is_negative = [](const Rational& card) { return card.sign() < 0; };
  const bool needs_no_sign =
      rules_.signs_can_move() && target.sign() > 0 && std::ranges::none_of(cards, is_negative);
  return needs_no_sign ? without_negatives(rules_.values) : rules_.values;
}

Rules Workspace::rules_for(std::span<const Rational> cards, const Rational& target) const {
  return with_values(rules_, values_for(cards, target));
}

Search<Fraction>& Workspace::narrow_search(Values values) {
  auto& search = store_->narrow[static_cast<std::size_t>(values)];
  if (!search)
    search = std::make_unique<Search<Fraction>>(with_values(rules_, values), groups(), meter_);
  return *search;
}

Search<Rational>& Workspace::wide_search(Values values) {
  auto& search = store_->wide[static_cast<std::size_t>(values)];
  if (!search)
    search = std::make_unique<Search<Rational>>(with_values(rules_, values), groups(), meter_);
  return *search;
}

bool Workspace::makes(std::span<const Rational> cards, const Rational& target) {
  return with_search(cards, target, [](auto& search, Group& group, const auto& goal) {
    return search.makes(group, goal);
  });
}

std::optional<Tree> Workspace::find_plan(std::span<const Rational> cards, const Rational& target,
                                         std::optional<Values> only) {
  const auto find = [](auto& search, Group& group, const auto& goal) {
    return search.find(group, goal);
  };
  const std::optional<Tree> witness = with_search(cards, target, find, only);
  if (!witness) return std::nullopt;
  // Each of equal cards gets a position of its own.
  std::bitset<kLargestHand> taken;
  return witness->renumbered([&](std::size_t id) {
    std::size_t at = 0;
    while (taken[at] || cards[at] != groups().card(id)) ++at;
    taken[at] = true;
    return at;
  });
}

Workspaces::Workspaces(const Rules& rules, Budget& budget) {
  while (workspaces_.size() < std::max(budget.limits().threads, 1U))
    workspaces_.push_back(std::make_unique<Workspace>(rules, budget));
}

Workspace& Workspaces::of(unsigned worker) {
  workspaces_[worker]->trim();
  return *workspaces_[worker];
}

}  // namespace make24
