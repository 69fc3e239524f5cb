// The search on values, from the target downward. docs/search.md says why it misses nothing.
#pragma once

#include <array>
#include <deque>

#include "ast/tree.hpp"
#include "solver/classic/groups.hpp"
#include "solver/classic/moves.hpp"
#include "solver/classic/value_set.hpp"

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
    const bool is_too_high = may_overflow(group, goal);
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
        if (is_too_high && !from_zero) [[unlikely]] {
          for (const auto& [need, move] : exact_needs(operators, split, known, goal)) {
            if (stops(visit(LastStep<Number>{split, move, known, need}))) return Flow::stop;
          }
          continue;
        }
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
    return group.size == 1 ? Tree::hole(group.last) : first_tree(group, goal).value();
  }

  /// As `makes` and then `witness`, without searching a large group twice.
  std::optional<Tree> find(Group& group, Number goal) {
    if (group.size > kLargestUsualTable)
      return moves_.steps.admit(goal) ? first_tree(group, goal) : std::nullopt;
    return makes(group, goal) ? std::optional(witness(group, goal)) : std::nullopt;
  }

 private:
  /// By group size: a table is filled once the failed searches have cost about as much as it does.
  static constexpr std::array<std::uint32_t, 10> kMissesBeforeFill{0,  0,   0,   8,    24,
                                                                   64, 128, 512, 4096, 32768};
  static constexpr std::size_t kLargestUsualTable = 6;

  struct Entry {
    const ValueSet<Number>* table = nullptr;
    ValueSet<Number>* missed = nullptr;  ///< goals that a large group was found not to make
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

  /// A goal that comes from the target leaves room to work backward. One that was taken from the
  /// group's own table, to find its trees, may be as high as the group itself.
  static bool may_overflow(const Group& group, const Number& goal) {
    if constexpr (std::is_same_v<Number, Fraction>) {
      std::int64_t bound = 0;
      return __builtin_mul_overflow(goal.abs().top + goal.bottom, group.height, &bound);
    }
    return false;
  }

  /// What `backward` asks of the split's large group and finds there, worked out in Rational.
  [[gnu::noinline]] std::vector<std::pair<Number, Join>> exact_needs(OperatorSet operators,
                                                                     const Split& split,
                                                                     const Number& known,
                                                                     const Number& goal) {
    values(*split.large);
    std::vector<std::pair<Number, Join>> needs;
    backward(operators, Rational(known), split.position, Rational(goal),
             [&](const Rational& need, Join move) {
               if (height(need) <= split.large->height &&
                   entry(*split.large).table->contains(Number(need))) {
                 needs.emplace_back(Number(need), move);
               }
               return Flow::go_on;
             });
    return needs;
  }

  std::optional<Tree> first_tree(Group& group, const Number& goal) {
    std::optional<Tree> tree;
    each_last_step(group, goal, false, [&](const LastStep<Number>& step) {
      tree = join(step.move, witness(*step.split.small, step.known),
                  witness(*step.split.large, step.other));
      return Flow::stop;
    });
    return tree;
  }

  /// For what only saves time, which must not be what exhausts the memory.
  [[nodiscard]] bool can_spare(std::uint64_t bytes) const {
    const Limits& limits = meter_.budget().limits();
    return memory_.bytes() + bytes <=
           limits.memory / 4 / (meter_.budget().in_loop() ? limits.threads : 1);
  }

  bool is_worth_a_table(const Group& group) {
    if (group.size >= kMissesBeforeFill.size() ||
        entry(group).misses < kMissesBeforeFill[group.size])
      return false;
    if (group.size <= kLargestUsualTable) return true;
    // Cards in order make fewer than 8 times as many values with each card.
    return rules_.keep_order && can_spare(std::uint64_t{sizeof(Number)} << (3 * group.size - 3));
  }

  [[gnu::noinline]] bool makes_without_table(Group& group, const Number& goal) {
    if (is_worth_a_table(group)) return fill(group).contains(goal);
    const ValueSet<Number>* missed = entry(group).missed;
    if (missed != nullptr && missed->contains(goal)) return false;
    const auto any = [](const LastStep<Number>&) { return Flow::stop; };
    if (stops(each_last_step(group, goal, false, any))) return true;
    ++entry(group).misses;
    // Many ways down lead to one goal, as `t - a - b` and `t - b - a` do.
    if (group.size > kLargestUsualTable && can_spare(sizeof(ValueSet<Number>))) {
      if (missed == nullptr) entry(group).missed = &tables_.emplace_back();
      entry(group).missed->insert(goal, memory_);
    }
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
    table.seal(memory_);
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
