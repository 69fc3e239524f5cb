// Each operator backward: which operands give a result.
#include <span>

#include "eval/words.hpp"
#include "solver/general/arithmetic.hpp"

namespace make24::general {
namespace {

constexpr Value kZero{0, 1};
constexpr Value kOne{1, 1};

/// The rational x with `base ^ x == number`, for both above 1: Euclid's method on the exponents.
std::optional<words::Terms> logarithm(words::Word number, words::Word base) {
  if (number == base) return kOne.terms();
  if (number < base) {
    const auto inverse = logarithm(base, number);
    return inverse ? std::optional(words::reciprocal(*inverse)) : std::nullopt;
  }
  if (number % base != 0) return std::nullopt;
  std::optional<words::Terms> rest = logarithm(number / base, base);
  if (rest) rest->numerator += rest->denominator;
  return rest;
}

Operands find_exponent(Arithmetic& arithmetic, Value base, Value result) {
  if (base.size() == 1) {
    const bool repeats = result == base || (result == kOne && !base.is_zero());
    if (repeats) return Operands::countless();
  }
  Value exponent = kZero;
  if (result != kOne) {
    if (base.size() == 1 || result.size() == 1) return {};
    const auto size = logarithm(result.size(), base.size());
    if (!size) return {};
    const bool shrinks = (base.size() == base.bottom) != (result.size() == result.bottom);
    exponent = Value::of(shrinks ? words::negative(*size) : *size);
  }
  return arithmetic.apply(Operator::power, base, exponent) == result ? Operands(exponent)
                                                                     : Operands();
}

Operands find_base(Value exponent, Value result) {
  if (exponent.is_zero()) return result == kOne ? Operands::countless() : Operands();
  if (result.is_zero()) return exponent.top > 0 ? Operands(kZero) : Operands();
  const auto [count, degree] = words::reciprocal(exponent.terms());
  const auto root = words::root({std::abs(result.top), result.bottom}, degree);
  const auto size = root ? words::raised(*root, count) : std::nullopt;
  Operands bases;
  if (!size) return bases;
  // A negative base has only whole powers, of which the odd ones are negative.
  if (result.top > 0) bases.add(Value::of(*size));
  if (exponent.bottom == 1 && (exponent.top % 2 != 0) == (result.top < 0))
    bases.add(Value::of(words::negative(*size)));
  return bases;
}

Operands find_among(std::span<const words::Word> factorials, Value result) {
  Operands operands;
  if (result.bottom != 1) return operands;
  for (std::size_t n = 0; n < factorials.size() && factorials[n] <= result.top; ++n) {
    if (factorials[n] == result.top) operands.add({static_cast<words::Word>(n), 1});
  }
  return operands;
}

}  // namespace

Operands Arithmetic::undo(Operator op, Value known, bool known_is_left, Value result) {
  using enum Operator;
  switch (op) {
    case add: return Operands(apply(subtract, result, known));
    case subtract:
      return Operands(known_is_left ? apply(subtract, known, result) : apply(add, result, known));
    case multiply:
      if (known.is_zero() && result.is_zero()) return Operands::countless();
      return Operands(apply(divide, result, known));
    case divide:
      if (known.is_zero())
        return known_is_left && result.is_zero() ? Operands::countless() : Operands();
      return Operands(known_is_left ? apply(divide, known, result)
                                    : apply(multiply, result, known));
    case negate: return Operands(apply(negate, result));
    case power:
      if (known.is_long() || result.is_long()) return {};
      return known_is_left ? find_exponent(*this, known, result) : find_base(known, result);
    case factorial: return find_among(words::kFactorials, result);
    case double_factorial: return find_among(words::kDoubleFactorials, result);
    case square_root:
      if (exact(result).sign() < 0) return {};
      return Operands(apply(multiply, result, result));
    case floor_divide:
    case remainder:
    case cube_root:
      static_assert(!extra_for(floor_divide) && !extra_for(remainder) && !extra_for(cube_root),
                    "an operator that rules can allow needs an inverse");
  }
  return {};
}

}  // namespace make24::general
