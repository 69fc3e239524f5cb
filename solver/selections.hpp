// The choices of cards that the rules allow an answer to use.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "eval/rules.hpp"

namespace make24 {

/// Some cards of a hand: sorted, or in the hand's order if that must be kept.
struct Selection {
  std::vector<Rational> values;
  std::vector<std::size_t> positions;  ///< in the hand
};

std::vector<Rational> values_of(const Hand& cards);

/// All of a hand.
Selection select_all(std::span<const Rational> hand, bool keep_order);

/// Visits each different selection of `size` cards from `all`, until `visit` returns true.
bool each_selection(const Selection& all, std::size_t size,
                    const std::function<bool(const Selection&)>& visit);

}  // namespace make24
