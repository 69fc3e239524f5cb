// Exact rational numbers of any size.
#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "ast/card.hpp"
#include "support/text/text_writer.hpp"

namespace make24 {

/// A fraction in lowest terms. While both terms fit 63 bits they are held inline, and every
/// operation checks for overflow; beyond that Boost.Multiprecision holds them. A value has only one
/// representation, so results move back inline as soon as they fit.
class Rational {
 public:
  struct Terms {
    std::int64_t numerator;
    std::int64_t denominator;  ///< positive

    /// The larger of the two.
    [[nodiscard]] std::int64_t size() const {
      const std::int64_t top = numerator < 0 ? -numerator : numerator;
      return top > denominator ? top : denominator;
    }
    bool operator==(const Terms&) const = default;
  };

  Rational() = default;
  /// They must have no common factor.
  explicit Rational(Terms terms) : terms_(terms) {}

  template <std::integral Integer>
  Rational(Integer whole) {  // NOLINT(google-explicit-constructor): every integer is a rational
    if (std::cmp_less_equal(whole, kLargest) && std::cmp_greater_equal(whole, -kLargest)) {
      terms_.numerator = static_cast<std::int64_t>(whole);
    } else {
      set_wide(whole);
    }
  }

  Rational(Card card)  // NOLINT(google-explicit-constructor): so is every card
      : terms_{card.numerator(), card.denominator()} {}

  // A std::shared_ptr would do, but its code at every copy and end of a value is slow to compile.
  Rational(const Rational& other) : terms_(other.terms_), big_(other.big_) {
    if (big_) retain(big_);
  }
  Rational(Rational&& other) noexcept : terms_(other.terms_), big_(other.big_) {
    other.big_ = nullptr;
  }
  Rational& operator=(Rational other) noexcept {
    terms_ = other.terms_;
    std::swap(big_, other.big_);
    return *this;
  }
  ~Rational() {
    if (big_) release(big_);
  }

  /// Reads ASCII digits with at most one point, such as `2.50`.
  static Rational from_decimal(std::string_view digits);

  [[nodiscard]] int sign() const {
    return static_cast<int>(terms_.numerator > 0) - static_cast<int>(terms_.numerator < 0);
  }
  [[nodiscard]] bool is_zero() const { return terms_.numerator == 0; }
  [[nodiscard]] bool is_integer() const { return terms_.denominator == 1; }
  [[nodiscard]] Rational numerator() const;
  [[nodiscard]] Rational denominator() const;
  [[nodiscard]] Rational abs() const { return sign() < 0 ? -*this : *this; }
  /// The root, if it is rational. The value must be 0 or more, unless the degree is 1.
  [[nodiscard]] std::optional<Rational> root(std::int64_t degree) const;

  /// Both terms, if they are held inline.
  [[nodiscard]] std::optional<Terms> terms() const {
    return big_ ? std::nullopt : std::optional(terms_);
  }
  [[nodiscard]] std::optional<std::int64_t> to_integer() const {
    return is_small_integer() ? std::optional(terms_.numerator) : std::nullopt;
  }

  /// Nothing if a term is too large for a card.
  [[nodiscard]] std::optional<Card> to_card() const {
    if (big_ || terms_.size() > static_cast<std::int64_t>(kLargestCard)) return std::nullopt;
    return Card::fraction(terms_.numerator, terms_.denominator);
  }

  /// `24`, `-8/3`
  [[nodiscard]] std::string to_string() const;
  void write(TextWriter& out) const;
  /// `2.5`, or `2.6666...` where `places` are too few. Digits are cut off, never rounded.
  [[nodiscard]] std::string to_decimal(unsigned places = 4) const;

  [[nodiscard]] std::uint64_t hash() const {
    return big_ ? big_hash() : mix(terms_.numerator, terms_.denominator);
  }
  /// Memory held outside the object.
  [[nodiscard]] std::size_t heap_bytes() const;

  Rational operator-() const;

  friend Rational operator+(const Rational& a, const Rational& b);
  friend Rational operator-(const Rational& a, const Rational& b);
  friend Rational operator*(const Rational& a, const Rational& b);
  /// Throws std::domain_error if `b` is zero.
  friend Rational operator/(const Rational& a, const Rational& b);

  friend bool operator==(const Rational& a, const Rational& b) {
    return a.big_ || b.big_ ? compare(a, b) == 0 : a.terms_ == b.terms_;
  }
  friend std::strong_ordering operator<=>(const Rational& a, const Rational& b) {
    return compare(a, b) <=> 0;
  }

 private:
  struct Big;
  /// One short of the most negative integer, so that negating never overflows.
  static constexpr std::int64_t kLargest = std::numeric_limits<std::int64_t>::max();

  static void retain(const Big* big) noexcept;
  static void release(const Big* big) noexcept;
  void set_wide(__int128_t whole);
  static int compare(const Rational& a, const Rational& b);
  [[nodiscard]] std::uint64_t big_hash() const;

  static std::uint64_t mix(std::uint64_t top, std::uint64_t bottom) {
    constexpr std::uint64_t kOdd = 0x9E3779B97F4A7C15;
    const std::uint64_t mixed = top * kOdd + bottom;
    return (mixed ^ (mixed >> 32U)) * kOdd;
  }

  [[nodiscard]] bool is_small_integer() const { return is_integer() && !big_; }

  /// With `big_` set, a stand-in that has the value's sign and is an integer only if the value is.
  Terms terms_{0, 1};
  const Big* big_ = nullptr;  ///< shared by all copies
};

/// A value for a message, cut short if it is very long.
std::string brief(const Rational& value);

}  // namespace make24

template <>
struct std::hash<make24::Rational> {
  std::size_t operator()(const make24::Rational& value) const {
    return static_cast<std::size_t>(value.hash());
  }
};
