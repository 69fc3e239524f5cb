// Seen without its root, a solution ties five numbers together: the cards and the target. There is
// only one shape for that, two pairs with the fifth number between them, and up to signs every tie
// is a sum or a product.
#include "solver/four_cards.hpp"

#include <array>

#include "solver/fraction.hpp"

namespace make24 {
namespace {

/// Magnitudes. A zero may end up below the line, which only makes more ties seem to hold.
using Results = std::array<Fraction, 5>;

Results results_of(Fraction a, Fraction b) { return {a + b, (a - b).abs(), a * b, a / b, b / a}; }

bool is_tied(const Results& first, Fraction middle, const Results& second) {
  bool tied = false;
  for (const Fraction a : first) {
    for (const Fraction result : results_of(a, middle)) {
      // The height bound covers these products, so they need no 128 bits.
      for (const Fraction b : second) tied |= result.top * b.bottom == b.top * result.bottom;
    }
  }
  return tied;
}

}  // namespace

bool four_cards_might_make(std::span<const Rational> cards, const Rational& target) {
  if (!fits_fractions(height_bound(cards) * height(target))) return true;
  std::array<Fraction, 5> numbers{Fraction(target).abs()};
  for (std::size_t i = 0; i < 4; ++i) numbers[i + 1] = Fraction(cards[i]).abs();

  for (std::size_t middle = 0; middle < 5; ++middle) {
    const auto other = [&](std::size_t offset) { return numbers[(middle + 1 + offset) % 5]; };
    for (std::size_t partner = 1; partner < 4; ++partner) {
      if (is_tied(results_of(other(0), other(partner)), numbers[middle],
                  results_of(other(partner % 3 + 1), other((partner + 1) % 3 + 1)))) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace make24
