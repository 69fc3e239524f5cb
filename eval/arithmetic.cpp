#include "eval/arithmetic.hpp"

#include <span>

#include "eval/words.hpp"

namespace make24 {
namespace {

/// With a term past 63 bits, only the powers of 1 and -1 can be worked out. The largest terms that
/// fit give the same results.
Rational::Terms shortened(const Rational& exponent) {
  const Rational top = exponent.numerator();
  const std::int64_t largest = (top / 2).is_integer() ? INT64_MAX - 1 : INT64_MAX;
  return {top.to_integer().value_or(top.sign() * largest),
          exponent.denominator().to_integer().value_or(INT64_MAX)};
}

/// `x ^ (p/q)` is the q-th root of x, to the power p.
Outcome power(const Rational& base, const Rational& exponent) {
  if (exponent.is_zero()) return Rational(1);
  if (base.is_zero()) return exponent.sign() > 0 ? Outcome(base) : ArithmeticError::undefined;
  if (base.sign() < 0 && !exponent.is_integer()) return ArithmeticError::undefined;
  const auto [count, degree] = exponent.terms() ? *exponent.terms() : shortened(exponent);
  const std::optional<Rational> root = base.root(degree);
  if (!root) return ArithmeticError::not_rational;
  const auto result = root->terms() ? words::raised(*root->terms(), count) : std::nullopt;
  if (!result || result->size() > kLargestStep) return ArithmeticError::too_large;
  return Rational(*result);
}

static_assert(words::kFactorials.back() * 20 > kLargestStep &&
              words::kDoubleFactorials[30] * 32 > kLargestStep);

Outcome factorial(const Rational& operand, std::span<const std::int64_t> results) {
  if (!operand.is_integer() || operand.sign() < 0) return ArithmeticError::undefined;
  const std::int64_t at = operand.to_integer().value_or(INT64_MAX);
  if (at >= std::ssize(results)) return ArithmeticError::too_large;
  return Rational(results[static_cast<std::size_t>(at)]);
}

Outcome square_root(const Rational& operand) {
  if (operand.sign() < 0) return ArithmeticError::undefined;
  std::optional<Rational> root = operand.root(2);
  return root ? Outcome(std::move(*root)) : ArithmeticError::not_rational;
}

}  // namespace

Outcome apply(Operator op, const Rational& left, const Rational& right) {
  switch (op) {
    case Operator::add: return left + right;
    case Operator::subtract: return left - right;
    case Operator::multiply: return left * right;
    case Operator::divide:
      if (right.is_zero()) return ArithmeticError::division_by_zero;
      return left / right;
    case Operator::negate: return -right;
    case Operator::power: return power(left, right);
    case Operator::factorial: return factorial(right, words::kFactorials);
    case Operator::double_factorial: return factorial(right, words::kDoubleFactorials);
    case Operator::square_root: return square_root(right);
    case Operator::floor_divide:
    case Operator::remainder:
    case Operator::cube_root:
      static_assert(!extra_for(Operator::floor_divide) && !extra_for(Operator::remainder) &&
                        !extra_for(Operator::cube_root),
                    "an operator that rules can allow needs a meaning");
  }
  return ArithmeticError::unsupported;
}

Outcome apply(Operator op, const Rational& left, const Rational& right, const StepRule& rule) {
  if (is_zero_to_zero(op, left, right) && !rule.zero_to_zero) return ArithmeticError::undefined;
  Outcome result = apply(op, left, right);
  if (result && !allows(rule, *result)) return ArithmeticError::forbidden;
  return result;
}

}  // namespace make24
