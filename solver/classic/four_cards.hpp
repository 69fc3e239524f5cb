#pragma once

#include <span>

#include "ast/hand.hpp"
#include "eval/rational.hpp"

namespace make24 {

/// False only if no rules let these four cards, all used, make the target. It needs no tables,
/// which a deck of many ranks would seldom use twice.
bool four_cards_might_make(std::span<const Rational> cards, const Rational& target);

/// Likewise for three whole cards. It is false only where they and the target are below 2^13.
bool three_cards_might_make(const Hand& cards, const Rational& target);

}  // namespace make24
