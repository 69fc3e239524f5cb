// The numbers that cards can be written as: `44` with `join`, and `.4` with `point`.
#pragma once

#include <span>
#include <vector>

#include "ast/tree.hpp"
#include "rules/rules.hpp"

namespace make24 {

/// Like a card it is no step, so `Rules::steps` does not bind it.
struct Numeral {
  Rational value;
  Tree leaf;  ///< one node, which prints so that the judge finds the same cards in it
};

/// Only such a card is joined, or takes a point.
constexpr bool is_digit_card(Card card) { return card.is_whole() && card.rank() <= 9; }

/// Whether a number may be anything but one card.
inline bool spells_numbers(const Rules& rules) {
  return rules.allows(Extra::join) || rules.allows(Extra::point);
}

/// Every number that spends all of `cards` in this order, the plainest first. For `4` they are `4`
/// and `.4`; for `4 0` they are `40`, `4.0` and `.40`; and for `0 4` they are `0.4` and `.04`.
std::vector<Numeral> numerals_of(std::span<const Card> cards, const Rules& rules);

}  // namespace make24
