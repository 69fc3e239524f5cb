// The choices of cards that the rules allow an answer to use.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "ast/tree.hpp"
#include "eval/rules/rules.hpp"
#include "solver/function_ref.hpp"
#include "support/work/flow.hpp"

namespace make24 {

/// Some cards of a hand: sorted, or in the hand's order if that must be kept.
struct Selection {
  std::vector<Rational> values;
  std::vector<std::size_t> positions;  ///< in the hand
};

std::vector<Rational> values_of(const Hand& cards);

/// A plan is a tree with a hole for each card, numbered by its position in a hand. This puts the
/// cards in.
Tree with_cards(const Tree& plan, const Hand& cards);

/// Turns a plan for some cards into one for the hand in which they have these positions.
Tree with_positions(const Tree& plan, std::span<const std::size_t> positions);

/// Finds a plan that uses all of some cards, in any order. The engines for large hands cut a puzzle
/// down, and leave what remains to whichever engine the strategy has put behind this.
using Planner =
    std::function<std::optional<Tree>(std::span<const Rational> cards, const Rational& target)>;

/// All of a hand.
Selection select_all(std::span<const Rational> hand, bool keep_order);

using SelectionVisitor = FunctionRef<Flow(const Selection&)>;

/// Visits each different selection of `size` cards from `all`.
Flow each_selection(const Selection& all, std::size_t size, SelectionVisitor visit);

inline std::size_t fewest_cards(const Rules& rules, std::size_t in_hand) {
  return rules.use == Use::all ? in_hand : 1;
}

/// Visits the selections that the rules allow, the smallest first.
Flow each_allowed_selection(const Selection& all, const Rules& rules, SelectionVisitor visit);
Flow each_allowed_selection(const Hand& cards, const Rules& rules, SelectionVisitor visit);

/// The different orders of some cards. A whole `Count` must hold that many times their number.
template <typename Count, typename Cards>
Count count_orders(const Cards& cards) {
  Count orders = 1;
  for (std::size_t at = 0; at < cards.size(); ++at) {
    const auto copies = std::count(cards.begin(), cards.begin() + at + 1, cards[at]);
    orders = orders * static_cast<Count>(at + 1) / static_cast<Count>(copies);
  }
  return orders;
}

}  // namespace make24
