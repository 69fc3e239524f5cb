// From the cards to their values: all kept in a table, or seen one by one.
#pragma once

#include "solver/function_ref.hpp"
#include "solver/general/groups.hpp"
#include "solver/general/pace.hpp"
#include "support/work/flow.hpp"

namespace make24::general {

/// A group this small always gets a table.
inline constexpr std::size_t kAlwaysTabled = 2;

using ValueVisitor = FunctionRef<Flow(Value value, Rarity rarity)>;

/// Whether values must come in the same order whichever tables happen to exist.
enum class Sequence : bool { any, fixed };

/// One thread's.
class Forward {
 public:
  Forward(Groups& groups, Pace& pace) : groups_(groups), pace_(pace) {}

  const ValueTable& table_of(Group& group) {
    return group.table.get_or_make(groups_.budget(), [&] { return fill(group); });
  }

  /// Makes the group's table if that takes no more effort than `credit`, and memory is plentiful.
  /// What is spent, on its parts too, comes off the credit.
  bool buy_table(Group& group, std::uint64_t& credit);

  /// A value may come many times.
  Flow each_value(Group& group, Rarity allowance, Sequence sequence, ValueVisitor visit);
  /// Those whose last operator of two operands stands at this split.
  Flow each_value(const Split& split, Rarity allowance, Sequence sequence, ValueVisitor visit);
  /// Those with no such operator.
  Flow each_unsplit_value(const Group& group, Rarity allowance, ValueVisitor visit);

 private:
  ValueTable fill(Group& group);
  void combine(const Split& split, bool signs_are_free, ValueTable& table);
  void add_unary_results(ValueTable::Entry entry, ValueTable& table);
  Flow with_unary_results(Value value, Rarity rarity, Rarity allowance, bool may_negate,
                          ValueVisitor visit);
  std::optional<Value> step(const Move& move, Value small, Value large);

  Groups& groups_;
  Pace& pace_;
};

}  // namespace make24::general
