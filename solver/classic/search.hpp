// The search on values, from the target downward. docs/search.md says why it misses nothing.
#pragma once

#include <array>
#include <deque>

#include "ast/tree.hpp"
#include "solver/classic/groups.hpp"
#include "solver/classic/hash_index.hpp"
#include "solver/classic/moves.hpp"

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

  /// Calls `visit(LastStep)` for ways to make `goal`. There is one if the
  /// goal can be made at all; with `every`, all of them are visited.
  template <typename Visitor>
  Flow each_last_step(Group& group, const Number& goal, bool every, Visitor&& visit) {
    return each_last_step(group, goal, every, rules_.operators, visit);
  }

  /// The same, for steps by some of the allowed operators.
  template <typename Visitor>
  Flow each_last_step(Group& group, const Number& goal, bool every, OperatorSet operators,
                      Visitor&& visit) {
    for (const Split& split : groups_.splits(group)) {
      const std::vector<Number>& knowns = values(*split.small);
      meter_.spend(kEffortPerPair<Number> * knowns.size());
      const ValueSet<Number>* table = entry(*split.large).table;
      for (const Number& known : knowns) {
        const auto try_need = [&](const Number& need, Join move) {
          return stop_if((table != nullptr ? table->contains(need) : makes(*split.large, need)) &&
                         stops(visit(LastStep<Number>{split, move, known, need})));
        };
        const bool from_zero =
            known.is_zero() && goal.is_zero() && (every || split.large->size == 1);
        if (stops(from_zero ? each_step_from_zero(operators, split, known, visit)
                            : backward(operators, known, split.position, goal, try_need))) {
          return Flow::stop;
        }
      }
    }
    return Flow::go_on;
  }

  /// One expression for a goal that the group makes.
  Tree witness(Group& group, const Number& goal) {
    Tree tree = Tree::hole(group.last);
    if (group.size == 1) return tree;
    each_last_step(group, goal, false, [&](const LastStep<Number>& step) {
      tree = join(step.move, witness(*step.split.small, step.known),
                  witness(*step.split.large, step.other));
      return Flow::stop;
    });
    assert(tree.count_numbers() == group.size);
    return tree;
  }

 private:
  /// By group size: a table is filled once the failed searches have cost about as much as it does.
  static constexpr std::array<std::uint32_t, 7> kMissesBeforeFill{0, 0, 0, 8, 24, 64, 128};

  struct Entry {
    const ValueSet<Number>* table = nullptr;
    std::uint32_t misses = 0;
  };

  Entry& entry(const Group& group) {
    if (group.id >= entries_.size()) add_entries(group);
    return entries_[group.id];
  }

  [[gnu::noinline]] void add_entries(const Group& group) {
    make_room(entries_, group.id + 1 - entries_.size(), memory_);
    entries_.resize(entries_.capacity());
  }

  [[gnu::noinline]] bool makes_without_table(Group& group, const Number& goal) {
    if (group.size < kMissesBeforeFill.size() &&
        entry(group).misses >= kMissesBeforeFill[group.size]) {
      return fill(group).contains(goal);
    }
    const auto any = [](const LastStep<Number>&) { return Flow::stop; };
    if (stops(each_last_step(group, goal, false, any))) return true;
    ++entry(group).misses;
    return false;
  }

  /// `0 * x` is 0 whatever x is, so here there is no working backward.
  template <typename Visitor>
  Flow each_step_from_zero(OperatorSet operators, const Split& split, const Number& zero,
                           Visitor& visit) {
    MoveRules rules = moves_;
    rules.operators = operators;
    for (const Number& other : values(*split.large)) {
      meter_.spend(kEffortPerPair<Number>);
      const auto if_zero = [&](const Number& result, Join move) {
        return result.is_zero() ? visit(LastStep<Number>{split, move, zero, other}) : Flow::go_on;
      };
      if (stops(forward(rules, zero, split.position, other, if_zero))) return Flow::stop;
    }
    return Flow::go_on;
  }

  const ValueSet<Number>& fill(Group& group) {
    ValueSet<Number> table;
    const auto keep = [&](const Number& value, Join) {
      table.insert(value, memory_);
      return Flow::go_on;
    };
    if (group.size == 1) {
      keep(Number(groups_.card(group.last)), {});
    } else {
      for (const Split& split : groups_.splits(group)) {
        const std::vector<Number>& knowns = values(*split.small);
        for (const Number& other : values(*split.large)) {
          meter_.spend(kEffortPerPair<Number> * knowns.size());
          for (const Number& known : knowns) forward(moves_, known, split.position, other, keep);
        }
      }
    }
    memory_.add(sizeof table);
    return *(entry(group).table = &tables_.emplace_back(std::move(table)));
  }

  Rules rules_;
  MoveRules moves_;
  Groups& groups_;
  Meter& meter_;
  Reservation memory_;
  std::vector<Entry> entries_;  ///< by group id
  std::deque<ValueSet<Number>> tables_;
};

}  // namespace make24
