#include "eval/arithmetic.hpp"

#include <cassert>

namespace make24 {
namespace {

/// False if the product would pass `kLargestStep`. Both are 0 or more.
bool multiply_within(std::int64_t& product, std::int64_t factor) {
  return !__builtin_mul_overflow(product, factor, &product) && product <= kLargestStep;
}

/// `base` is 1 or more. From 2 up, at most 60 factors fit, however large the exponent.
std::optional<std::int64_t> whole_power(const Rational& base, const Rational& exponent) {
  if (base == 1) return 1;
  const std::optional<std::int64_t> factor = base.to_integer();
  const std::optional<std::int64_t> count = exponent.to_integer();
  if (!factor || !count) return std::nullopt;
  std::int64_t product = 1;
  for (std::int64_t done = 0; done < *count; ++done) {
    if (!multiply_within(product, *factor)) return std::nullopt;
  }
  return product;
}

/// `x ^ (p/q)` is the q-th root of x, to the power p.
Outcome power(const Rational& base, const Rational& exponent) {
  if (exponent.is_zero()) return Rational(1);
  if (base.is_zero()) return exponent.sign() > 0 ? Outcome(base) : ArithmeticError::undefined;
  if (base.sign() < 0 && !exponent.is_integer()) return ArithmeticError::undefined;
  // A degree beyond 64 bits leaves only 1 rational, and so does the largest within them.
  const std::optional<Rational> root =
      base.abs().root(exponent.denominator().to_integer().value_or(INT64_MAX));
  if (!root) return ArithmeticError::not_rational;

  const Rational count = exponent.numerator().abs();
  const std::optional<std::int64_t> top = whole_power(root->numerator(), count);
  const std::optional<std::int64_t> bottom = whole_power(root->denominator(), count);
  if (!top || !bottom) return ArithmeticError::too_large;
  const Rational size =
      exponent.sign() > 0 ? Card::fraction(*top, *bottom) : Card::fraction(*bottom, *top);
  return base.sign() < 0 && !(count / 2).is_integer() ? -size : size;
}

/// The product of `operand` and every `stride`-th whole number below it.
Outcome factorial(const Rational& operand, int stride) {
  if (!operand.is_integer() || operand.sign() < 0) return ArithmeticError::undefined;
  std::int64_t product = 1;
  for (auto factor = operand.to_integer().value_or(INT64_MAX); factor > 1; factor -= stride) {
    if (!multiply_within(product, factor)) return ArithmeticError::too_large;
  }
  return Rational(product);
}

Outcome square_root(const Rational& operand) {
  if (operand.sign() < 0) return ArithmeticError::undefined;
  std::optional<Rational> root = operand.root(2);
  return root ? Outcome(std::move(*root)) : ArithmeticError::not_rational;
}

Outcome if_allowed(Outcome result, const StepRule& rule) {
  if (result && !allows(rule, *result)) return ArithmeticError::forbidden;
  return result;
}

}  // namespace

Outcome apply(Operator op, const Rational& operand) {
  assert(!is_binary(op));
  switch (op) {
    case Operator::negate: return -operand;
    case Operator::factorial: return factorial(operand, 1);
    case Operator::double_factorial: return factorial(operand, 2);
    case Operator::square_root: return square_root(operand);
    default: return ArithmeticError::unsupported;
  }
}

Outcome apply(Operator op, const Rational& left, const Rational& right) {
  assert(is_binary(op));
  switch (op) {
    case Operator::add: return left + right;
    case Operator::subtract: return left - right;
    case Operator::multiply: return left * right;
    case Operator::divide:
      if (right.is_zero()) return ArithmeticError::division_by_zero;
      return left / right;
    case Operator::power: return power(left, right);
    default: return ArithmeticError::unsupported;
  }
}

Outcome apply(Operator op, const Rational& operand, const StepRule& rule) {
  return if_allowed(apply(op, operand), rule);
}

Outcome apply(Operator op, const Rational& left, const Rational& right, const StepRule& rule) {
  if (is_zero_to_zero(op, left, right) && !rule.zero_to_zero) return ArithmeticError::undefined;
  return if_allowed(apply(op, left, right), rule);
}

}  // namespace make24
