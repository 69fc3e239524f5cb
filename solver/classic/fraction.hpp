// The search's quick number type. Searches are templates over it and Rational.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <span>

#include "eval/rational.hpp"
#include "eval/words.hpp"

namespace make24 {

/// An exact fraction that arithmetic neither reduces nor checks for overflow. It needs no check
/// where `fits_long_fractions` holds: call |p| + q the height of p/q; then the height of a sum,
/// difference, product or quotient is at most the product of its operands' heights.
struct Fraction {
  std::int64_t top = 0;
  std::int64_t bottom = 1;  ///< positive

  Fraction() = default;
  Fraction(std::int64_t numerator, std::int64_t denominator)
      : top(numerator), bottom(denominator) {}
  explicit Fraction(const Rational& value) {
    if (const auto terms = value.terms()) *this = {terms->numerator, terms->denominator};
  }
  explicit operator Rational() const {
    const Fraction lowest = bottom == 1 ? *this : lowest_terms(*this);
    return Rational(Rational::Terms{lowest.top, lowest.bottom});
  }

  [[nodiscard]] bool is_zero() const { return top == 0; }
  [[nodiscard]] Fraction abs() const { return {top < 0 ? -top : top, bottom}; }
  [[nodiscard]] std::optional<std::int64_t> to_integer() const {
    if (bottom == 1) return top;
    return top % bottom == 0 ? std::optional(top / bottom) : std::nullopt;
  }
  [[nodiscard]] static std::size_t heap_bytes() { return 0; }

  /// Whether both terms are below about 2^bits in size.
  [[nodiscard, gnu::always_inline]] bool is_short(unsigned bits) const {
    const std::uint64_t lifted = static_cast<std::uint64_t>(top) + (std::uint64_t{1} << (bits - 1));
    return (lifted | static_cast<std::uint64_t>(bottom)) >> bits == 0;
  }
  [[nodiscard, gnu::noinline, gnu::const]] static Fraction lowest_terms(Fraction value) {
    words::cancel(value.top, value.bottom);
    return value;
  }

  /// Terms of 53 bits are exact as doubles and division rounds correctly, so equal fractions hash
  /// alike with no gcd. Only `==` says that two are equal.
  [[nodiscard, gnu::always_inline]] std::uint64_t hash() const {
    Fraction terms = *this;
    if (!is_short(53)) [[unlikely]]
      terms = lowest_terms(terms);
    const auto bits = std::bit_cast<std::uint64_t>(static_cast<double>(terms.top) /
                                                   static_cast<double>(terms.bottom));
    return (bits ^ (bits >> 32U)) * 0x9E3779B97F4A7C15;
  }

  friend Fraction operator+(Fraction a, Fraction b) {
    return {a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom};
  }
  friend Fraction operator-(Fraction a, Fraction b) {
    return {a.top * b.bottom - b.top * a.bottom, a.bottom * b.bottom};
  }
  friend Fraction operator*(Fraction a, Fraction b) { return {a.top * b.top, a.bottom * b.bottom}; }
  friend Fraction operator/(Fraction a, Fraction b) {
    if (b.top < 0) return {-a.top * b.bottom, a.bottom * -b.top};
    return {a.top * b.bottom, a.bottom * b.top};
  }
  friend bool operator==(Fraction a, Fraction b) {
    // On a 32-bit machine, such as a browser's, a 128-bit product is a call to a library.
    if (sizeof(void*) < 8 && a.is_short(31) && b.is_short(31))
      return a.top * b.bottom == b.top * a.bottom;
    return __int128_t{a.top} * b.bottom == __int128_t{b.top} * a.bottom;
  }
  friend bool operator<(Fraction a, Fraction b) {
    return __int128_t{a.top} * b.bottom < __int128_t{b.top} * a.bottom;
  }
};

Rational height(const Rational& value);

/// No value made from `values` has a greater height.
Rational height_bound(std::span<const Rational> values);

/// Whether numbers up to this height are quick to work with.
inline bool fits_fractions(const Rational& bound) {
  return bound.to_integer().value_or(INT64_MAX) <= std::int64_t{1} << 53U;
}

/// Whether a Fraction can hold them at all. The longest then cost a gcd to hash.
inline bool fits_long_fractions(const Rational& bound) { return bound.to_integer().has_value(); }

}  // namespace make24
