#include "solver/classic/search.hpp"

#include <array>

namespace make24 {
namespace {

/// By group size: a table is filled once the failed searches have cost about as much as it does.
constexpr std::array<std::uint32_t, 10> kMissesBeforeFill{0,  0,   0,   8,    24,
                                                          64, 128, 512, 4096, 32768};
constexpr std::size_t kLargestUsualTable = 6;
/// For `LastSteps::all_possible`, a group up to this size gets a table at once.
constexpr std::size_t kLargestChecked = 4;

/// A goal that comes from the target leaves room to work backward. One that was taken from the
/// group's own table, to find its trees, may be as high as the group itself.
bool may_overflow(const Group& group, Fraction goal) {
  std::int64_t bound = 0;
  return __builtin_mul_overflow(goal.abs().top + goal.bottom, group.height, &bound);
}
bool may_overflow(const Group& /*group*/, const Rational& /*goal*/) { return false; }

}  // namespace

// ---- From the target down

template <typename Number>
Flow Search<Number>::each_last_step(Group& group, const Number& goal, LastSteps wanted,
                                    OperatorSet operators, StepVisitor visit) {
  const bool is_too_high = may_overflow(group, goal);
  for (const Split& split : groups_.splits(group)) {
    const std::vector<Number>& knowns = values(*split.small);
    meter_.spend(kEffortPerPair<Number> * knowns.size());
    const bool is_trusted = wanted == LastSteps::all_possible;
    if (is_trusted && split.large->size <= kLargestChecked) values(*split.large);
    const ValueSet<Number>* table = entry(*split.large).table;
    for (const Number& known : knowns) {
      const auto try_need = [&](const Number& need, Join move) __attribute__((always_inline)) {
        const Number* listed = table != nullptr ? table->find(need) : nullptr;
        return stop_if(
            (table != nullptr ? listed != nullptr : makes(*split.large, need, is_trusted)) &&
            stops(visit({split, move, known, need, listed})));
      };
      Flow flow = Flow::go_on;
      if (known.is_zero() && goal.is_zero() &&
          (wanted != LastSteps::some || split.large->size == 1)) {
        flow = each_step_from_zero(operators, split, known, visit);
      } else if (is_too_high) [[unlikely]] {
        flow = each_high_step(operators, split, known, goal, visit);
      } else {
        flow = backward(operators, known, split.position, goal, try_need);
      }
      if (stops(flow)) return Flow::stop;
    }
  }
  return Flow::go_on;
}

/// `0 * x` is 0 whatever x is, so here there is no working backward.
template <typename Number>
Flow Search<Number>::each_step_from_zero(OperatorSet operators, const Split& split,
                                         const Number& zero, StepVisitor visit) {
  MoveRules rules = moves_;
  rules.operators = operators;
  for (const Number& other : values(*split.large)) {
    meter_.spend(kEffortPerPair<Number>);
    const auto if_zero = [&](const Number& result, Join move) {
      return result.is_zero() ? visit({split, move, zero, other}) : Flow::go_on;
    };
    if (stops(forward(rules, zero, split.position, other, if_zero))) return Flow::stop;
  }
  return Flow::go_on;
}

/// Works backward in Rational, from a goal for which a Fraction might overflow.
template <typename Number>
Flow Search<Number>::each_high_step(OperatorSet operators, const Split& split, const Number& known,
                                    const Number& goal, StepVisitor visit) {
  values(*split.large);
  const ValueSet<Number>& table = *entry(*split.large).table;
  const auto try_need = [&](const Rational& need, Join move) {
    return stop_if(height(need) <= split.large->height && table.contains(Number(need)) &&
                   stops(visit({split, move, known, Number(need)})));
  };
  return backward(operators, Rational(known), split.position, Rational(goal), try_need);
}

template <typename Number>
bool Search<Number>::makes_without_table(Group& group, const Number& goal) {
  if (is_worth_a_table(group)) return fill(group).contains(goal);
  const ValueSet<Number>* missed = entry(group).missed;
  if (missed != nullptr && missed->contains(goal)) return false;
  const auto any = [](const LastStep<Number>&) { return Flow::stop; };
  if (stops(each_last_step(group, goal, LastSteps::some, rules_.operators, any))) return true;
  ++entry(group).misses;
  // Many ways down lead to one goal, as `t - a - b` and `t - b - a` do.
  if (group.size > kLargestUsualTable && can_spare(sizeof(ValueSet<Number>))) {
    if (missed == nullptr) entry(group).missed = &tables_.emplace_back();
    entry(group).missed->insert(goal, memory_);
  }
  return false;
}

// ---- Trees

template <typename Number>
std::optional<Tree> Search<Number>::first_tree(Group& group, const Number& goal) {
  std::optional<Tree> tree;
  each_last_step(group, goal, LastSteps::some, rules_.operators, [&](const LastStep<Number>& step) {
    tree = join(step.move, witness(*step.split.small, step.known),
                witness(*step.split.large, step.other));
    return Flow::stop;
  });
  return tree;
}

template <typename Number>
Tree Search<Number>::witness(Group& group, const Number& goal) {
  return group.size == 1 ? Tree::hole(group.last) : first_tree(group, goal).value();
}

template <typename Number>
std::optional<Tree> Search<Number>::find(Group& group, Number goal) {
  if (group.size > kLargestUsualTable)
    return moves_.steps.admit(goal) ? first_tree(group, goal) : std::nullopt;
  return makes(group, goal) ? std::optional(witness(group, goal)) : std::nullopt;
}

// ---- Tables

template <typename Number>
void Search<Number>::add_entries(const Group& group) {
  make_room(entries_, group.id + 1 - entries_.size(), memory_);
  entries_.resize(entries_.capacity());
}

/// For what only saves time, which must not be what exhausts the memory.
template <typename Number>
bool Search<Number>::can_spare(std::uint64_t bytes) const {
  const Limits& limits = meter_.budget().limits();
  return memory_.bytes() + bytes <=
         limits.memory / 4 / (meter_.budget().in_loop() ? limits.threads : 1);
}

template <typename Number>
bool Search<Number>::is_worth_a_table(const Group& group) {
  if (group.size >= kMissesBeforeFill.size() || entry(group).misses < kMissesBeforeFill[group.size])
    return false;
  if (group.size <= kLargestUsualTable) return true;
  // Cards in order make fewer than 8 times as many values with each card.
  return rules_.keep_order && can_spare(std::uint64_t{sizeof(Number)} << (3 * group.size - 3));
}

template <typename Number>
const ValueSet<Number>& Search<Number>::fill(Group& group) {
  memory_.add(sizeof(ValueSet<Number>));
  ValueSet<Number>& table = tables_.emplace_back();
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
  return *(entry(group).table = &table);
}

template class Search<Fraction>;
template class Search<Rational>;

}  // namespace make24
