// The choices of cards that the rules allow an answer to use.
#pragma once

#include <bitset>
#include <functional>
#include <span>
#include <vector>

#include "ast/tree.hpp"
#include "rules/rules.hpp"

namespace make24 {

/// Some cards of a hand: sorted, or in the hand's order if that must be kept.
struct Selection {
  std::vector<Rational> values;
  std::vector<std::size_t> positions;  ///< in the hand
};

std::vector<Rational> values_of(const Hand& cards);

/// A plan is a tree whose numbers are positions in a hand. This makes one from a tree whose number
/// n stands for a card worth `value_of_number(n)`, giving each of equal cards a position of its
/// own.
template <typename ValueOfNumber>
Tree plan_of(const Tree& tree, std::span<const Rational> hand, ValueOfNumber value_of_number) {
  std::bitset<kLargestHand> taken;
  return tree.renumbered([&](std::uint64_t number) {
    const Rational value = value_of_number(number);
    std::size_t at = 0;
    while (taken[at] || hand[at] != value) ++at;
    taken[at] = true;
    return at;
  });
}

/// All of a hand.
Selection select_all(std::span<const Rational> hand, bool keep_order);

/// Visits each different selection of `size` cards from `all`, until `visit` returns true.
bool each_selection(const Selection& all, std::size_t size,
                    const std::function<bool(const Selection&)>& visit);

}  // namespace make24
