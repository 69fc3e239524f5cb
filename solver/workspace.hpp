// One thread's memory of what groups of cards can make, shared by all the puzzles that it solves.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "solver/classic/search.hpp"

namespace make24 {

namespace general {
class Solver;
}

/// Its searches take cards that are sorted unless their order is kept, use them all, and throw
/// Stopped. No two share a cache line.
class alignas(64) Workspace {
 public:
  Workspace(const Rules& rules, Budget& budget);
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] Meter& meter() { return meter_; }
  [[nodiscard]] Groups& groups();
  /// The tables for rules beyond the four operators, which `general/` makes and trims.
  [[nodiscard]] std::shared_ptr<general::Solver>& general_solver() { return general_solver_; }

  /// Starts afresh if the tables have outgrown their share of the memory. Call it between puzzles.
  void trim();

  /// The rules to search this puzzle under. For a positive target where signs can move, leaving out
  /// the negative values loses no solution and halves every table.
  [[nodiscard]] Rules rules_for(std::span<const Rational> cards, const Rational& target) const;

  bool makes(std::span<const Rational> cards, const Rational& target);

  /// `only` narrows the values that the rules allow.
  std::optional<Tree> find_plan(std::span<const Rational> cards, const Rational& target,
                                std::optional<Values> only = std::nullopt);

  /// Calls `use(search, group, goal)` with the quickest search that is exact for this puzzle. Its
  /// steps are kept to `values`, or else to those of `rules_for`.
  template <typename User>
  auto with_search(std::span<const Rational> cards, const Rational& target, User use,
                   std::optional<Values> values = std::nullopt) {
    if (!values) values = values_for(cards, target);
    Group& group = groups().of(cards);
    if (fits_long_fractions(height_bound(cards) * height(target)))
      return use(narrow_search(*values), group, Fraction(target));
    return use(wide_search(*values), group, target);
  }

 private:
  struct Store;

  [[nodiscard]] Values values_for(std::span<const Rational> cards, const Rational& target) const;
  Search<Fraction>& narrow_search(Values values);
  Search<Rational>& wide_search(Values values);

  Rules rules_;
  Meter meter_;
  std::unique_ptr<Store> store_;
  std::shared_ptr<general::Solver> general_solver_;
};

/// A Workspace for each worker of a `parallel_for`.
class Workspaces {
 public:
  Workspaces(const Rules& rules, Budget& budget);

  /// Trimmed, and so ready for another puzzle.
  Workspace& of(unsigned worker);

 private:
  std::vector<std::unique_ptr<Workspace>> workspaces_;
};

inline Rules with_values(Rules rules, Values values) {
  rules.values = values;
  return rules;
}

/// It keeps the bound on steps that the extras brought.
inline Rules with_four_operators(Rules rules) {
  rules.max_step = rules.steps().max_step;
  rules.extras = {};
  return rules;
}

}  // namespace make24
