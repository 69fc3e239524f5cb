// The search on values, from the target downward. docs/search.md says why it misses nothing.
#pragma once

#include <deque>

#include "ast/tree.hpp"
#include "solver/classic/groups.hpp"
#include "solver/classic/moves.hpp"
#include "solver/classic/value_set.hpp"
#include "solver/function_ref.hpp"

namespace make24 {

/// The last step of an expression: `move` joins `known`, a value of the split's small group, and
/// `other`, a value of its large group.
template <typename Number>
struct LastStep {
  const Split& split;
  Join move;
  const Number& known;
  const Number& other;
};

/// What it answers depends only on the question, never on which tables happen to be filled. The
/// holes of its trees are numbered by card ids; see `Groups::card`.
template <typename Number>
class Search {
 public:
  Search(const Rules& rules, Groups& groups, Meter& meter)
      : rules_(rules), moves_(rules), groups_(groups), meter_(meter), memory_(meter.budget()) {}

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const MoveRules& moves() const { return moves_; }
  [[nodiscard]] Groups& groups() const { return groups_; }
  [[nodiscard]] Meter& meter() const { return meter_; }
  [[nodiscard]] std::size_t bytes() const { return memory_.bytes(); }

  /// Every value that the group can make, using all its cards.
  const std::vector<Number>& values(Group& group) {
    const ValueSet<Number>* table = entry(group).table;
    return (table != nullptr ? *table : fill(group)).list();
  }

  /// Whether the group can make `goal`, using all its cards.
  bool makes(Group& group, Number goal) {
    if (group.size > 1 && !moves_.steps.admit(goal)) return false;
    if (const ValueSet<Number>* table = entry(group).table) return table->contains(goal);
    return makes_without_table(group, goal);
  }

  using StepVisitor = FunctionRef<Flow(const LastStep<Number>&)>;

  /// Visits ways to make `goal` by one of `operators`. There is one if the goal can be made at all;
  /// with `every`, all of them are visited.
  Flow each_last_step(Group& group, const Number& goal, bool every, OperatorSet operators,
                      StepVisitor visit);

  /// One expression for a goal that the group makes.
  Tree witness(Group& group, const Number& goal);

  /// As `makes` and then `witness`, without searching a large group twice.
  std::optional<Tree> find(Group& group, Number goal);

 private:
  struct Entry {
    const ValueSet<Number>* table = nullptr;
    ValueSet<Number>* missed = nullptr;  ///< goals that a large group was found not to make
    std::uint32_t misses = 0;
  };

  Entry& entry(const Group& group) {
    if (group.id >= entries_.size()) add_entries(group);
    return entries_[group.id];
  }
  [[gnu::noinline]] void add_entries(const Group& group);

  const ValueSet<Number>& fill(Group& group);
  [[nodiscard]] bool can_spare(std::uint64_t bytes) const;
  bool is_worth_a_table(const Group& group);
  [[gnu::noinline]] bool makes_without_table(Group& group, const Number& goal);
  std::optional<Tree> first_tree(Group& group, const Number& goal);
  Flow each_step_from_zero(OperatorSet operators, const Split& split, const Number& zero,
                           StepVisitor visit);
  [[gnu::noinline]] Flow each_high_step(OperatorSet operators, const Split& split,
                                        const Number& known, const Number& goal, StepVisitor visit);

  Rules rules_;
  MoveRules moves_;
  Groups& groups_;
  Meter& meter_;
  Reservation memory_;
  std::vector<Entry> entries_;  ///< by group id
  std::deque<ValueSet<Number>> tables_;
};

}  // namespace make24
