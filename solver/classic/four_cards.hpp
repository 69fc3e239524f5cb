#pragma once

#include <span>

#include "eval/rational.hpp"

namespace make24 {

/// False only if no rules let these four cards, all used, make the target. It needs no tables,
/// which a deck of many ranks would seldom use twice.
bool four_cards_might_make(std::span<const Rational> cards, const Rational& target);

}  // namespace make24
