// The choices of cards that the rules allow an answer to use.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "ast/tree.hpp"
#include "eval/rules/rules.hpp"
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

/// All of a hand.
Selection select_all(std::span<const Rational> hand, bool keep_order);

using SelectionVisitor = std::function<Flow(const Selection&)>;

/// Visits each different selection of `size` cards from `all`.
Flow each_selection(const Selection& all, std::size_t size, const SelectionVisitor& visit);

/// Visits the selections that the rules allow, the smallest first.
Flow each_allowed_selection(const Selection& all, const Rules& rules,
                            const SelectionVisitor& visit);

}  // namespace make24
