#include "solver/general/arithmetic.hpp"

#include <bit>
#include <cmath>
#include <cstdlib>
#include <span>

#include "eval/arithmetic.hpp"

namespace make24::general {
namespace {

using Word = std::int64_t;
using Wide = __int128_t;

constexpr Value kZero{0, 1};
constexpr Value kOne{1, 1};

Value negative(Value value) { return {-value.top, value.bottom}; }
Value magnitude(Value value) { return {std::abs(value.top), value.bottom}; }
Value reciprocal(Value value) {
  return {value.top < 0 ? -value.bottom : value.bottom, std::abs(value.top)};
}

/// Both are 0 or more. One division brings a large number down to a small one, and Stein's method
/// does the rest.
Word common_divisor(Word first, Word second) {
  auto a = static_cast<std::uint64_t>(std::min(first, second));
  auto b = static_cast<std::uint64_t>(std::max(first, second));
  if (a <= 1) return static_cast<Word>(a == 0 ? b : 1);
  if ((b %= a) == 0) return static_cast<Word>(a);
  const int twos = std::countr_zero(a | b);
  a >>= std::countr_zero(a);
  while (b != 0) {
    b >>= std::countr_zero(b);
    const std::uint64_t larger = std::max(a, b);
    a = std::min(a, b);
    b = larger - a;
  }
  return static_cast<Word>(a << twos);
}

bool fits(Wide term) { return term <= INT64_MAX && term >= -INT64_MAX; }

std::optional<Value> if_it_fits(Wide top, Wide bottom) {
  if (!fits(top) || !fits(bottom)) return std::nullopt;
  return Value{static_cast<Word>(top), static_cast<Word>(bottom)};
}

// Sums and products cancel before they multiply, as in Knuth's section 4.5.1.

std::optional<Value> sum(Value a, Value b) {
  const Word common = common_divisor(a.bottom, b.bottom);
  if (common == 1)
    return if_it_fits(Wide{a.top} * b.bottom + Wide{b.top} * a.bottom, Wide{a.bottom} * b.bottom);
  const Word rest_of_a = a.bottom / common;
  const Wide top = Wide{a.top} * (b.bottom / common) + Wide{b.top} * rest_of_a;
  const Word shared =
      common_divisor(std::abs(static_cast<Word>(fits(top) ? top : top % common)), common);
  if (shared == 1) return if_it_fits(top, Wide{rest_of_a} * b.bottom);
  return if_it_fits(top / shared, Wide{rest_of_a} * (b.bottom / shared));
}

void cancel(Word& top, Word& bottom) {
  const Word common = common_divisor(std::abs(top), bottom);
  if (common == 1) return;
  top /= common;
  bottom /= common;
}

std::optional<Value> product(Value a, Value b) {
  cancel(a.top, b.bottom);
  cancel(b.top, a.bottom);
  return if_it_fits(Wide{a.top} * b.top, Wide{a.bottom} * b.bottom);
}

/// `base` is 1 or more, so that the loop ends within 63 rounds.
std::optional<Word> whole_power(Word base, Word exponent) {
  Word result = 1;
  for (; base > 1 && exponent > 0; --exponent) {
    if (__builtin_mul_overflow(result, base, &result)) return std::nullopt;
  }
  return result;
}

/// A root of 63 bits has at most 32, so a double comes within a half of it. Whole numbers decide.
std::optional<Word> whole_root(Word number, Word degree) {
  if (number == 1 || degree == 1) return number;
  if (degree >= 63 || (number >> degree) == 0) return std::nullopt;
  if (std::countr_zero(static_cast<std::uint64_t>(number)) % degree != 0) return std::nullopt;
  const auto real = static_cast<double>(number);
  const Word root =
      std::llround(degree == 2 ? std::sqrt(real) : std::pow(real, 1 / static_cast<double>(degree)));
  return whole_power(root, degree) == number ? std::optional(root) : std::nullopt;
}

/// `base` is above 0.
std::optional<Value> positive_power(Value base, Value exponent) {
  const auto raise = [&](Word term) {
    const std::optional<Word> root = whole_root(term, exponent.bottom);
    return root ? whole_power(*root, std::abs(exponent.top)) : std::nullopt;
  };
  const std::optional<Word> top = raise(base.top);
  const std::optional<Word> bottom = top ? raise(base.bottom) : std::nullopt;
  if (!top || !bottom) return std::nullopt;
  return exponent.top < 0 ? Value{*bottom, *top} : Value{*top, *bottom};
}

std::optional<Value> power(Value base, Value exponent) {
  if (exponent.is_zero()) return kOne;
  if (base.is_zero()) return exponent.top > 0 ? std::optional(kZero) : std::nullopt;
  if (base.top < 0 && exponent.bottom != 1) return std::nullopt;
  const std::optional<Value> size = positive_power(magnitude(base), exponent);
  return size && base.top < 0 && exponent.top % 2 != 0 ? negative(*size) : size;
}

/// The rational x with `base ^ x == number`, for both above 1: Euclid's method on the exponents.
std::optional<Value> logarithm(Word number, Word base) {
  if (number == base) return kOne;
  if (number < base) {
    const std::optional<Value> inverse = logarithm(base, number);
    return inverse ? std::optional(reciprocal(*inverse)) : std::nullopt;
  }
  if (number % base != 0) return std::nullopt;
  const std::optional<Value> rest = logarithm(number / base, base);
  return rest ? std::optional(Value{rest->top + rest->bottom, rest->bottom}) : std::nullopt;
}

/// Every factorial that a step may give, from that of 0.
template <std::size_t Count>
constexpr std::array<Word, Count> factorials_by(std::size_t stride) {
  std::array<Word, Count> all{1, 1};
  for (std::size_t n = 2; n < Count; ++n) all[n] = static_cast<Word>(n) * all[n - stride];
  return all;
}
constexpr auto kFactorials = factorials_by<20>(1);
constexpr auto kDoubleFactorials = factorials_by<32>(2);
static_assert(kFactorials.back() * 20 > kLargestStep && kDoubleFactorials[30] * 32 > kLargestStep);

std::span<const Word> factorials_of(Operator op) {
  if (op == Operator::factorial) return kFactorials;
  return kDoubleFactorials;
}

}  // namespace

Value Arithmetic::value_of(const Rational& exact) {
  if (const auto terms = exact.terms()) return {terms->numerator, terms->denominator};
  constexpr std::size_t kBytesOfEntries = 160;
  const std::lock_guard lock(mutex_);
  if (const auto known = long_numbers_.find(exact); known != long_numbers_.end())
    return {known->second, 0};
  memory_.add(kBytesOfEntries + exact.heap_bytes());
  long_values_.push_back(exact);
  return {long_numbers_[exact] = std::ssize(long_values_), 0};
}

Rational Arithmetic::exact(Value value) {
  if (!value.is_long()) return Card::fraction(value.top, value.bottom);
  const std::lock_guard lock(mutex_);
  return long_values_[static_cast<std::size_t>(value.top - 1)];
}

/// An operator of one operand takes it as both.
std::optional<Value> Arithmetic::apply_exactly(Operator op, Value left, Value right) {
  if (rule_.max_step && !left.is_long() && !right.is_long()) return std::nullopt;
  const Outcome result =
      is_binary(op) ? make24::apply(op, exact(left), exact(right)) : make24::apply(op, exact(left));
  return result ? std::optional(value_of(*result)) : std::nullopt;
}

std::optional<Value> Arithmetic::apply(Operator op, Value operand) {
  if (operand.is_long()) return apply_exactly(op, operand, operand);
  if (op == Operator::negate) return negative(operand);
  if (op == Operator::square_root) return power(operand, {1, 2});
  assert(op == Operator::factorial || op == Operator::double_factorial);
  const std::span<const Word> results = factorials_of(op);
  if (operand.bottom != 1 || operand.top < 0 || operand.top >= std::ssize(results))
    return std::nullopt;
  return Value{results[static_cast<std::size_t>(operand.top)], 1};
}

std::optional<Value> Arithmetic::apply(Operator op, Value left, Value right) {
  if (left.is_long() || right.is_long()) return apply_exactly(op, left, right);
  std::optional<Value> result;
  switch (op) {
    case Operator::add: result = sum(left, right); break;
    case Operator::subtract: result = sum(left, negative(right)); break;
    case Operator::multiply: result = product(left, right); break;
    case Operator::divide:
      if (right.is_zero()) return std::nullopt;
      result = product(left, reciprocal(right));
      break;
    default:
      assert(op == Operator::power);
      if (left.is_zero() && right.is_zero() && !rule_.zero_to_zero) return std::nullopt;
      return power(left, right);
  }
  return result ? result : apply_exactly(op, left, right);
}

Operands Arithmetic::undo(Operator op, Value result) {
  if (op == Operator::negate) return Operands(apply(op, result));
  if (op == Operator::square_root) {
    if ((result.is_long() ? exact(result).sign() : result.top) < 0) return {};
    return Operands(apply(Operator::multiply, result, result));
  }
  Operands operands;
  if (result.bottom != 1) return operands;
  const std::span<const Word> results = factorials_of(op);
  for (std::size_t n = 0; n < results.size() && results[n] <= result.top; ++n) {
    if (results[n] == result.top) operands.add({static_cast<Word>(n), 1});
  }
  return operands;
}

Operands Arithmetic::undo(Operator op, Value known, bool known_is_left, Value result) {
  switch (op) {
    case Operator::add: return Operands(apply(Operator::subtract, result, known));
    case Operator::subtract:
      return Operands(known_is_left ? apply(op, known, result)
                                    : apply(Operator::add, result, known));
    case Operator::multiply:
      if (known.is_zero() && result.is_zero()) return Operands::countless();
      return Operands(apply(Operator::divide, result, known));
    case Operator::divide:
      if (known.is_zero())
        return known_is_left && result.is_zero() ? Operands::countless() : Operands();
      return Operands(known_is_left ? apply(op, known, result)
                                    : apply(Operator::multiply, result, known));
    default:
      assert(op == Operator::power);
      if (known.is_long() || result.is_long()) return {};
      return known_is_left ? find_exponent(known, result) : find_base(known, result);
  }
}

Operands Arithmetic::find_exponent(Value base, Value result) {
  if (base.size() == 1) {
    const bool repeats = result == base || (result == kOne && !base.is_zero());
    if (repeats) return Operands::countless();
  }
  std::optional<Value> exponent;
  if (result == kOne) {
    exponent = kZero;
  } else if (base.size() > 1 && result.size() > 1) {
    exponent = logarithm(result.size(), base.size());
    const bool shrinks = (base.size() == base.bottom) != (result.size() == result.bottom);
    if (exponent && shrinks) exponent = negative(*exponent);
  }
  return exponent && apply(Operator::power, base, *exponent) == result ? Operands(exponent)
                                                                       : Operands();
}

Operands Arithmetic::find_base(Value exponent, Value result) {
  if (exponent.is_zero()) return result == kOne ? Operands::countless() : Operands();
  if (result.is_zero()) return exponent.top > 0 ? Operands(kZero) : Operands();
  Operands bases;
  const std::optional<Value> size = positive_power(magnitude(result), reciprocal(exponent));
  if (!size) return bases;
  for (const Value base : {*size, negative(*size)}) {
    if (power(base, exponent) == result) bases.add(base);
  }
  return bases;
}

}  // namespace make24::general
