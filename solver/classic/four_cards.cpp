// Seen without its root, a solution ties five numbers together: the cards and the target. There is
// only one shape for that, two pairs with the fifth number between them, and up to signs every tie
// is a sum or a product.
#include "solver/classic/four_cards.hpp"

#include <array>
#include <bit>
#include <cassert>
#include <cstdlib>

#include "solver/classic/fraction.hpp"

namespace make24 {
namespace {

/// Magnitudes. A zero may end up below the line, which only makes more ties seem to hold.
using Results = std::array<Fraction, 5>;

[[gnu::always_inline]] inline Results results_of(Fraction a, Fraction b) {
  const std::int64_t x = a.top * b.bottom;
  const std::int64_t y = b.top * a.bottom;
  return {a + b, (a - b).abs(), a * b, Fraction(x, y), Fraction(y, x)};
}

/// Equal fractions have equal cross products modulo 2^16, where one instruction compares them all.
using Residues [[gnu::vector_size(16)]] = std::uint16_t;

bool might_be_tied(const Results& first, Fraction middle, const Results& second) {
  Residues tops{};
  Residues bottoms{};
#pragma GCC unroll 8
  for (std::size_t lane = 0; lane < 8; ++lane) {
    tops[lane] = second[lane % second.size()].top;
    bottoms[lane] = second[lane % second.size()].bottom;
  }
  decltype(tops == bottoms) tied{};
#pragma GCC unroll 5
  for (const Fraction a : first) {
#pragma GCC unroll 5
    for (const Fraction result : results_of(a, middle)) {
      tied |= bottoms * static_cast<std::uint16_t>(result.top) ==
              tops * static_cast<std::uint16_t>(result.bottom);
    }
  }
  return std::bit_cast<__uint128_t>(tied) != 0;
}

}  // namespace

bool three_cards_might_make(const Hand& cards, const Rational& target) {
  assert(cards.size() == 3 && is_whole(cards));
  constexpr std::int64_t kTooLarge = 1 << 13;
  const std::int64_t size = std::abs(target.to_integer().value_or(kTooLarge));
  if ((cards[0].numerator() | cards[1].numerator() | cards[2].numerator() | size) >= kTooLarge)
    return true;
  // Here two pairs are tied directly. Each lane pairs the target with another card.
  const auto card = [&](std::size_t at) { return static_cast<std::uint16_t>(cards[at].rank()); };
  const Residues a{card(0), card(1), card(2)};
  const Residues b{card(1), card(2), card(0)};
  const Residues c{card(2), card(0), card(1)};
  const Residues t = Residues{} + static_cast<std::uint16_t>(size);
  const auto ties = [&](Residues top, Residues bottom) {
    return (top == (c + t) * bottom) | (top == (c - t) * bottom) | (top == (t - c) * bottom) |
           (top == c * t * bottom) | (top * t == c * bottom) | (top * c == t * bottom);
  };
  const Residues one = Residues{} + 1;
  const auto tied = ties(a + b, one) | ties(a - b, one) | ties(b - a, one) | ties(a * b, one) |
                    ties(a, b) | ties(b, a);
  return (tied[0] | tied[1] | tied[2]) != 0;
}

bool four_cards_might_make(std::span<const Rational> cards, const Rational& target) {
  assert(cards.size() == 4);
  if (!fits_fractions(height_bound(cards) * height(target))) return true;
  std::array<Fraction, 5> numbers{Fraction(target).abs()};
  for (std::size_t i = 0; i < 4; ++i) numbers[i + 1] = Fraction(cards[i]).abs();

  for (std::size_t middle = 0; middle < 5; ++middle) {
    const auto other = [&](std::size_t offset) { return numbers[(middle + 1 + offset) % 5]; };
    for (std::size_t partner = 1; partner < 4; ++partner) {
      if (might_be_tied(results_of(other(0), other(partner)), numbers[middle],
                        results_of(other(partner % 3 + 1), other((partner + 1) % 3 + 1)))) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace make24
