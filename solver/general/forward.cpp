#include "solver/general/forward.hpp"

#include <algorithm>

#include "solver/general/spelling.hpp"

namespace make24::general {
namespace {

/// Storing a result takes about this many times as long as looking one up.
constexpr std::uint64_t kStoreEffort = 2;
constexpr std::uint64_t kBytesForEachValue = 64;

}  // namespace

std::optional<Value> Forward::step(const Move& move, Value small, Value large) {
  Arithmetic& arithmetic = groups_.arithmetic();
  const std::optional<Value> result = move.small_is_left ? arithmetic.apply(move.op, small, large)
                                                         : arithmetic.apply(move.op, large, small);
  return result && arithmetic.allows(*result) ? result : std::nullopt;
}

// ---- Tables

ValueTable Forward::fill(Group& group) {
  ValueTable table(groups_.budget());
  if (group.size() == 1) table.improve({group.cards[0], 0, false});
  each_numeral(group, groups_.rules(), [&](const Numeral& numeral) {
    pace_.spend(16);
    table.improve({groups_.arithmetic().value_of(numeral.value), rarity_of(numeral, group), false});
    return Flow::go_on;
  });
  for (std::size_t size = 1; size <= group.size() / 2; ++size) {
    for (const Split& split : groups_.splits(group, size))
      combine(split, group.signs_are_free, table);
  }
  for (std::size_t at = 0, count = table.entries().size(); at < count; ++at)
    add_unary_results(table.entries()[at], table);
  groups_.count_bytes(table.bytes());
  return table;
}

void Forward::combine(const Split& split, bool signs_are_free, ValueTable& table) {
  const std::vector<Move>& moves = groups_.moves().binary(split.side);
  const ValueTable& smalls = table_of(*split.small);
  for (const ValueTable::Entry& large : table_of(*split.large).entries()) {
    pace_.spend(smalls.entries().size() * moves.size());
    for (const ValueTable::Entry& small : smalls.entries()) {
      // The sign can as well be put on the result.
      const bool sign_can_wait = signs_are_free && (small.is_negation || large.is_negation);
      for (const Move& move : moves) {
        if (sign_can_wait && is_basic(move.op)) continue;
        if (const std::optional<Value> result = step(move, small.value, large.value))
          table.improve({*result, small.rarity + large.rarity + move.rarity, false});
      }
    }
  }
}

void Forward::add_unary_results(ValueTable::Entry entry, ValueTable& table) {
  Arithmetic& arithmetic = groups_.arithmetic();
  pace_.spend(1);
  for (const Operator op : groups_.moves().unary()) {
    const std::optional<Value> result = arithmetic.apply(op, entry.value);
    if (!result || !arithmetic.allows(*result)) continue;
    const ValueTable::Entry next{*result, entry.rarity + rarity_of(op), op == Operator::negate};
    if (table.improve(next)) add_unary_results(next, table);
  }
}

bool Forward::buy_table(Group& group, std::uint64_t& credit) {
  if (group.size() <= kAlwaysTabled) table_of(group);
  if (group.table.get() != nullptr) return true;

  std::uint64_t results = 0;
  for (std::size_t size = 1; size <= group.size() / 2; ++size) {
    for (const Split& split : groups_.splits(group, size)) {
      if (!buy_table(*split.large, credit) || !buy_table(*split.small, credit)) return false;
      results += std::uint64_t{table_of(*split.small).entries().size()} *
                 table_of(*split.large).entries().size() *
                 groups_.moves().binary(split.side).size() / (group.signs_are_free ? 3 : 1);
      if (results > credit / kStoreEffort) return false;
    }
  }

  // At most half of the results are new, as a rule. Whole steps have few values to choose from.
  const StepRule steps = groups_.rules().steps();
  std::uint64_t values = results / 2;
  if (!allows_fractions(steps.values) && steps.max_step)
    values = std::min(values, 2 * static_cast<std::uint64_t>(*steps.max_step));
  if (groups_.bytes() / kBytesForEachValue + values > groups_.spare_bytes() / kBytesForEachValue)
    return false;

  credit -= results * kStoreEffort;
  try {
    return group.table.try_make([&] { return fill(group); }) != nullptr;
  } catch (const Stopped& stopped) {
    if (stopped.reason != Stop::memory) throw;
    return false;
  }
}

// ---- One by one

Flow Forward::each_value(Group& group, Rarity allowance, Sequence sequence, ValueVisitor visit) {
  if (group.size() <= kAlwaysTabled ||
      (sequence == Sequence::any && group.table.get() != nullptr)) {
    for (const ValueTable::Entry& entry : table_of(group).entries()) {
      pace_.spend(1);
      if (entry.rarity <= allowance && stops(visit(entry.value, entry.rarity))) return Flow::stop;
    }
    return Flow::go_on;
  }
  for (std::size_t size = 1; size <= group.size() / 2; ++size) {
    for (const Split& split : groups_.splits(group, size)) {
      if (stops(each_value(split, allowance, sequence, visit))) return Flow::stop;
    }
  }
  return each_unsplit_value(group, allowance, visit);
}

Flow Forward::each_value(const Split& split, Rarity allowance, Sequence sequence,
                         ValueVisitor visit) {
  const std::vector<Move>& moves = groups_.moves().binary(split.side);
  const ValueTable& smalls = table_of(*split.small);
  return each_value(*split.large, allowance, sequence, [&](Value large, Rarity large_rarity) {
    pace_.spend(smalls.entries().size() * moves.size());
    for (const ValueTable::Entry& small : smalls.entries()) {
      for (const Move& move : moves) {
        const Rarity rarity = small.rarity + large_rarity + move.rarity;
        const auto result = rarity <= allowance ? step(move, small.value, large) : std::nullopt;
        if (result && stops(with_unary_results(*result, rarity, allowance, true, visit)))
          return Flow::stop;
      }
    }
    return Flow::go_on;
  });
}

Flow Forward::each_unsplit_value(const Group& group, Rarity allowance, ValueVisitor visit) {
  if (group.size() == 1 && stops(with_unary_results(group.cards[0], 0, allowance, true, visit)))
    return Flow::stop;
  return each_numeral(group, groups_.rules(), [&](const Numeral& numeral) {
    pace_.spend(16);
    const Rarity rarity = rarity_of(numeral, group);
    if (rarity > allowance) return Flow::go_on;
    const Value value = groups_.arithmetic().value_of(numeral.value);
    return with_unary_results(value, rarity, allowance, true, visit);
  });
}

/// A run of operators can come back to a value only at once, or by a second minus sign.
Flow Forward::with_unary_results(Value value, Rarity rarity, Rarity allowance, bool may_negate,
                                 ValueVisitor visit) {
  if (stops(visit(value, rarity))) return Flow::stop;
  Arithmetic& arithmetic = groups_.arithmetic();
  for (const Operator op : groups_.moves().unary()) {
    const bool negates = op == Operator::negate;
    if (rarity + rarity_of(op) > allowance || (negates && !may_negate)) continue;
    const std::optional<Value> result = arithmetic.apply(op, value);
    if (!result || *result == value || !arithmetic.allows(*result)) continue;
    if (stops(with_unary_results(*result, rarity + rarity_of(op), allowance, !negates, visit)))
      return Flow::stop;
  }
  return Flow::go_on;
}

}  // namespace make24::general
