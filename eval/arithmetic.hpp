// What each operator gives, exactly, or why it gives nothing.
#pragma once

#include "ast/operator.hpp"
#include "eval/rational.hpp"
#include "eval/values.hpp"
#include "support/expected.hpp"

namespace make24 {

enum class ArithmeticError : std::uint8_t {
  division_by_zero,
  unsupported,   ///< the operator can be read and printed, but has no arithmetic
  not_rational,  ///< `sqrt(2)`
  undefined,     ///< `sqrt(-4)`, `(1/2)!`, `0 ^ -1`, `(-8) ^ (1/3)`
  too_large,     ///< a power or a factorial past `kLargestStep`, which is never computed
  forbidden,     ///< it has a value, which the StepRule does not allow
};

using Outcome = Expected<Rational, ArithmeticError>;

/// The meaning of every operator, for the judge and the solver alike. One of one operand takes it
/// as both. This is what any rules could let it give, so `0 ^ 0` is 1.
Outcome apply(Operator op, const Rational& left, const Rational& right);

/// The value, if the step is legal. Whether the operator is, `Rules::allows` says.
Outcome apply(Operator op, const Rational& left, const Rational& right, const StepRule& rule);

inline Outcome apply(Operator op, const Rational& operand) {
  assert(!is_binary(op));
  return apply(op, operand, operand);
}

inline Outcome apply(Operator op, const Rational& operand, const StepRule& rule) {
  assert(!is_binary(op));
  return apply(op, operand, operand, rule);
}

inline bool is_zero_to_zero(Operator op, const Rational& left, const Rational& right) {
  return op == Operator::power && left.is_zero() && right.is_zero();
}

}  // namespace make24
