// The numbers that cards can be written as: `44` with `join`, and `.4` with `point`.
#pragma once

#include <span>
#include <vector>

#include "ast/tree.hpp"
#include "eval/rules/rules.hpp"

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

/// The digits of a number that may be more than a card, such as `44` or `.4`; otherwise nothing.
std::string joinable_digits(const Tree& tree, const Node& number);

/// What must be allowed for cards to be written as `digits`. Nothing if no rules let them be, as
/// for `04`.
std::optional<Extras> extras_for(std::string_view digits);

/// The ways to read `digits` as cards under the rules, each in full: `0.4` gives `0.4`, which
/// spends a 0, and `.4`.
std::vector<std::string_view> spellings_of(std::string_view digits, const Rules& rules);

/// `4 4` for `4.4`
Hand cards_in(std::string_view digits);

}  // namespace make24
