// What one card is worth.
#pragma once

#include <cassert>
#include <compare>
#include <concepts>
#include <cstdint>
#include <string>

namespace make24 {

/// A whole number from 0 up: the value of a card in a deck.
using Rank = std::uint64_t;

/// No card's numerator or denominator is larger in size.
inline constexpr Rank kLargestCard = 1'000'000'000'000'000'000;

/// A rational number in lowest terms. Decks hold only whole cards; the others are what is left on
/// the table halfway through a game.
class Card {
 public:
  constexpr Card() = default;
  template <std::integral Integer>
  constexpr Card(Integer value)  // NOLINT(google-explicit-constructor): a number is a card
      : numerator_(static_cast<std::int64_t>(value)) {}

  /// The terms must have no common factor.
  static constexpr Card fraction(std::int64_t numerator, std::int64_t denominator) {
    assert(denominator > 0);
    Card card = numerator;
    card.denominator_ = denominator;
    return card;
  }

  [[nodiscard]] constexpr std::int64_t numerator() const { return numerator_; }
  [[nodiscard]] constexpr std::int64_t denominator() const { return denominator_; }
  [[nodiscard]] constexpr bool is_negative() const { return numerator_ < 0; }
  /// 0, 1, 2 and so on. Any other card takes a sign or a slash to write.
  [[nodiscard]] constexpr bool is_whole() const { return denominator_ == 1 && numerator_ >= 0; }
  [[nodiscard]] constexpr Rank rank() const {
    assert(is_whole());
    return static_cast<Rank>(numerator_);
  }
  [[nodiscard]] constexpr std::uint64_t hash() const {
    return static_cast<std::uint64_t>(numerator_) ^
           (static_cast<std::uint64_t>(denominator_ - 1) << 20U);
  }

  /// `8`, `-2`, `8/3`
  [[nodiscard]] std::string to_string() const {
    const std::string top = std::to_string(numerator_);
    return denominator_ == 1 ? top : top + '/' + std::to_string(denominator_);
  }

  friend constexpr bool operator==(Card, Card) = default;
  friend constexpr std::strong_ordering operator<=>(Card a, Card b) {
    if (a.denominator_ == b.denominator_) return a.numerator_ <=> b.numerator_;
    return __int128_t{a.numerator_} * b.denominator_ <=> __int128_t{b.numerator_} * a.denominator_;
  }

 private:
  std::int64_t numerator_ = 0;
  std::int64_t denominator_ = 1;
};

}  // namespace make24
