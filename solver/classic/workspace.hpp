// One thread's memory of what groups of cards can make, shared by all the puzzles that it solves.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>

#include "solver/classic/search.hpp"

namespace make24 {

namespace general {
class Solver;
}

/// Whether a search may leave out trees with negative steps that have a twin without any.
enum class Signs : std::uint8_t { may_drop, keep };

/// Every engine but the enumerator rests on this: the height bound, the sign rule and the normal
/// form are all false for powers.
inline bool has_only_basic_operators(const Rules& rules) {
  return std::ranges::none_of(
      std::span(kOperators).subspan(kBasicOperators.size()),
      [&](const OperatorTraits& each) { return rules.operators.contains(each.op); });
}

class Workspace {
 public:
  Workspace(const Rules& rules, Budget& budget) : rules_(rules), meter_(budget) {
    assert(has_only_basic_operators(rules));
  }
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] Meter& meter() { return meter_; }
  /// The tables for rules beyond the four operators, which `general/` makes and trims.
  [[nodiscard]] std::shared_ptr<general::Solver>& general_solver() { return general_solver_; }

  /// Starts afresh if the tables have outgrown their share of the memory. Call it between puzzles.
  void trim() {
    constexpr std::size_t kPlenty = std::size_t{32} << 20U;
    const Limits& limits = meter_.budget().limits();
    if (store_ && store_->bytes() > std::min(kPlenty, limits.memory / 4 / (limits.threads + 1))) {
      store_.reset();
    }
  }

  /// The rules to search this puzzle under.
  [[nodiscard]] Rules rules_for(std::span<const Rational> cards, const Rational& target) const {
    return rules_with(values_for(cards, target));
  }

  [[nodiscard]] Groups& groups() {
    if (!store_) store_ = std::make_unique<Store>(rules_.keep_order, meter_);
    return store_->groups;
  }

  /// Calls `use(search, group, goal)` with the quickest search that is exact for this puzzle.
  template <typename User>
  auto with_search(std::span<const Rational> cards, const Rational& target, User use,
                   Signs signs = Signs::may_drop) {
    return with_search(cards, target, use,
                       signs == Signs::keep ? rules_.values : values_for(cards, target));
  }

  /// The same, with steps kept to `values` in place of the rules' own.
  template <typename User>
  auto with_search(std::span<const Rational> cards, const Rational& target, User use,
                   Values values) {
    const auto domain = static_cast<std::size_t>(values);
    Group& group = groups().of(cards);
    const auto ready = [&]<typename Kind>(std::unique_ptr<Kind>& search) -> Kind& {
      if (!search) search = std::make_unique<Kind>(rules_with(values), store_->groups, meter_);
      return *search;
    };
    if (fits_long_fractions(height_bound(cards) * height(target))) {
      return use(ready(store_->narrow[domain]), group, Fraction(target));
    }
    return use(ready(store_->wide[domain]), group, target);
  }

 private:
  /// For a positive target where signs can move, leaving out the negative values loses no solution
  /// and halves every table.
  [[nodiscard]] Values values_for(std::span<const Rational> cards, const Rational& target) const {
    const auto is_negative = [](const Rational& card) { return card.sign() < 0; };
    const Values values = rules_.values;
    if ((values != Values::rational && values != Values::integer) || !rules_.signs_can_move() ||
        target.sign() <= 0 || std::ranges::any_of(cards, is_negative)) {
      return values;
    }
    return values == Values::rational ? Values::nonnegative : Values::whole_or_zero;
  }

  [[nodiscard]] Rules rules_with(Values values) const {
    Rules rules = rules_;
    rules.values = values;
    return rules;
  }

  struct Store {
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

  Rules rules_;
  Meter meter_;
  std::unique_ptr<Store> store_;
  std::shared_ptr<general::Solver> general_solver_;
};

/// A Workspace for each worker of a `parallel_for`.
class Workspaces {
 public:
  Workspaces(const Rules& rules, Budget& budget) {
    while (workspaces_.size() < std::max(budget.limits().threads, 1U)) {
      workspaces_.emplace_back(rules, budget);
    }
  }

  /// Trimmed, and so ready for another puzzle.
  Workspace& of(unsigned worker) {
    workspaces_[worker].trim();
    return workspaces_[worker];
  }

 private:
  struct alignas(64) Padded : Workspace {
    using Workspace::Workspace;
  };
  std::deque<Padded> workspaces_;
};

}  // namespace make24
