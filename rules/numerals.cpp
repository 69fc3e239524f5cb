#include "rules/numerals.hpp"

#include <algorithm>

namespace make24 {

std::vector<Numeral> numerals_of(std::span<const Card> cards, const Rules& rules) {
  std::vector<Numeral> numerals;
  if (cards.size() == 1) numerals.push_back({cards[0], Tree(cards[0])});
  if (cards.empty() || !std::ranges::all_of(cards, is_digit_card)) return numerals;

  std::string digits;
  for (const Card card : cards) digits += card.to_string();
  const auto add = [&](std::string text) {
    numerals.push_back({Rational::from_decimal(text), {}});
    numerals.back().leaf.push_numeral(std::move(text));
  };
  const bool joins = rules.allows(Extra::join);
  const bool from_zero = digits[0] == '0';
  if (joins && digits.size() > 1 && !from_zero) add(digits);
  if (!rules.allows(Extra::point) || digits == "0") return numerals;
  for (std::size_t before = digits.size(); before-- > 0;) {
    if (from_zero && before > 1) continue;
    // The 0 of `0.4` belongs to the point, and needs no `join`.
    const std::size_t joined = digits.size() - (from_zero ? before : 0);
    if (joins || joined == 1) add(std::string(digits).insert(before, "."));
  }
  return numerals;
}

}  // namespace make24
