// Targets that can be ruled out with no search.
#pragma once

#include <span>

#include "eval/rules/rules.hpp"

namespace make24 {

/// True only if the cards cannot make the target under these rules, which have the four operators.
bool is_out_of_bounds(std::span<const Rational> cards, const Rational& target, const Rules& rules);

}  // namespace make24
