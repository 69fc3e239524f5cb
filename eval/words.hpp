// Exact arithmetic in machine words, under both Rational and the solver. Fractions are in lowest
// terms, and a result that does not fit 63 bits is nothing.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <optional>

#include "eval/rational.hpp"

namespace make24::words {

using Word = std::int64_t;
using Wide = __int128_t;
using Terms = Rational::Terms;

/// Both are 0 or more. One division brings a large number down to a small one, and Stein's method
/// does the rest.
inline Word common_divisor(Word first, Word second) {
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

inline void cancel(Word& top, Word& bottom) {
  const Word common = common_divisor(std::abs(top), bottom);
  if (common == 1) return;
  top /= common;
  bottom /= common;
}

inline bool fits(Wide term) { return term <= INT64_MAX && term >= -INT64_MAX; }

inline std::optional<Terms> if_it_fits(Wide top, Wide bottom) {
  if (!fits(top) || !fits(bottom)) return std::nullopt;
  return Terms{static_cast<Word>(top), static_cast<Word>(bottom)};
}

inline Terms negative(Terms value) { return {-value.numerator, value.denominator}; }

/// Of a value that is not 0.
inline Terms reciprocal(Terms value) {
  return {value.numerator < 0 ? -value.denominator : value.denominator, std::abs(value.numerator)};
}

inline bool are_whole(Terms a, Terms b) { return (a.denominator | b.denominator) == 1; }

// Sums and products cancel before they multiply, as in Knuth's section 4.5.1.

[[gnu::always_inline]] inline std::optional<Terms> sum(Terms a, Terms b) {
  if (are_whole(a, b)) return if_it_fits(Wide{a.numerator} + b.numerator, 1);
  const Word common = common_divisor(a.denominator, b.denominator);
  if (common == 1) {
    return if_it_fits(Wide{a.numerator} * b.denominator + Wide{b.numerator} * a.denominator,
                      Wide{a.denominator} * b.denominator);
  }
  const Word rest_of_a = a.denominator / common;
  const Wide top = Wide{a.numerator} * (b.denominator / common) + Wide{b.numerator} * rest_of_a;
  const Word shared =
      common_divisor(std::abs(static_cast<Word>(fits(top) ? top : top % common)), common);
  if (shared == 1) return if_it_fits(top, Wide{rest_of_a} * b.denominator);
  return if_it_fits(top / shared, Wide{rest_of_a} * (b.denominator / shared));
}

[[gnu::always_inline]] inline std::optional<Terms> product(Terms a, Terms b) {
  if (are_whole(a, b)) return if_it_fits(Wide{a.numerator} * b.numerator, 1);
  cancel(a.numerator, b.denominator);
  cancel(b.numerator, a.denominator);
  return if_it_fits(Wide{a.numerator} * b.numerator, Wide{a.denominator} * b.denominator);
}

/// `base` is 1 or more, so that the loop ends within 63 rounds.
inline std::optional<Word> whole_power(Word base, Word exponent) {
  Word result = 1;
  for (; base > 1 && exponent > 0; --exponent) {
    if (__builtin_mul_overflow(result, base, &result)) return std::nullopt;
  }
  return result;
}

/// `base` is not 0.
inline std::optional<Terms> raised(Terms base, Word exponent) {
  if (exponent < 0) base = reciprocal(base);
  const std::optional<Word> top = whole_power(std::abs(base.numerator), std::abs(exponent));
  if (!top) return std::nullopt;
  const std::optional<Word> bottom = whole_power(base.denominator, std::abs(exponent));
  if (!bottom) return std::nullopt;
  return Terms{base.numerator < 0 && exponent % 2 != 0 ? -*top : *top, *bottom};
}

/// A root of 63 bits has at most 32, so a double comes within a half of it. Whole numbers decide.
inline std::optional<Word> whole_root(Word number, Word degree) {
  if (number <= 1) return number;
  if (degree >= 63 || (number >> degree) == 0) return std::nullopt;
  if (std::countr_zero(static_cast<std::uint64_t>(number)) % degree != 0) return std::nullopt;
  const auto real = static_cast<double>(number);
  const Word root =
      std::llround(degree == 2 ? std::sqrt(real) : std::pow(real, 1 / static_cast<double>(degree)));
  return whole_power(root, degree) == number ? std::optional(root) : std::nullopt;
}

/// Nothing if it is not rational. `value` is 0 or more, unless the degree is 1.
inline std::optional<Terms> root(Terms value, Word degree) {
  if (degree == 1) return value;
  const std::optional<Word> top = whole_root(value.numerator, degree);
  if (!top) return std::nullopt;
  const std::optional<Word> bottom = whole_root(value.denominator, degree);
  if (!bottom) return std::nullopt;
  return Terms{*top, *bottom};
}

/// For each n from 0, the product of n and every `stride`-th whole number below it.
template <std::size_t Count>
constexpr std::array<Word, Count> factorials_by(std::size_t stride) {
  std::array<Word, Count> all{1, 1};
  for (std::size_t n = 2; n < Count; ++n) all[n] = static_cast<Word>(n) * all[n - stride];
  return all;
}

// Every one that a step may give.
inline constexpr auto kFactorials = factorials_by<20>(1);
inline constexpr auto kDoubleFactorials = factorials_by<32>(2);

}  // namespace make24::words
