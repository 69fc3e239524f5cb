#include "solver/general/arithmetic.hpp"

#include "eval/arithmetic.hpp"
#include "eval/words.hpp"

namespace make24::general {

Value Arithmetic::keep_long(const Rational& exact) {
  constexpr std::size_t kBytesOfEntries = 160;
  const std::lock_guard lock(mutex_);
  if (const auto known = long_numbers_.find(exact); known != long_numbers_.end())
    return {known->second, 0};
  memory_.add(kBytesOfEntries + exact.heap_bytes());
  long_values_.push_back(exact);
  return {long_numbers_[exact] = std::ssize(long_values_), 0};
}

Rational Arithmetic::find_long(Value value) {
  const std::lock_guard lock(mutex_);
  return long_values_[static_cast<std::size_t>(value.top - 1)];
}

[[gnu::noinline]] std::optional<Value> Arithmetic::apply_exactly(Operator op, Value left,
                                                                 Value right) {
  const Rational a = exact(left);
  const Rational b = exact(right);
  if (is_zero_to_zero(op, a, b) && !rule_.zero_to_zero) return std::nullopt;
  const Outcome result = make24::apply(op, a, b);
  return result ? std::optional(value_of(*result)) : std::nullopt;
}

/// Sums and products go straight to the words under Rational, because it would work out in full
/// the many that are too long to be of use.
std::optional<Value> Arithmetic::apply(Operator op, Value left, Value right) {
  if (is_extended(op) || left.is_long() || right.is_long()) return apply_exactly(op, left, right);
  Rational::Terms last = right.terms();
  if (op == Operator::negate) return Value::of(words::negative(last));
  if (op == Operator::subtract) last = words::negative(last);
  if (op == Operator::divide) {
    if (right.is_zero()) return std::nullopt;
    last = words::reciprocal(last);
  }
  const auto result = op <= Operator::subtract ? words::sum(left.terms(), last)
                                               : words::product(left.terms(), last);
  if (result) return Value::of(*result);
  return rule_.max_step ? std::nullopt : apply_exactly(op, left, right);
}

}  // namespace make24::general
