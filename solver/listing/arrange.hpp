// A solution as a person would work it out.
#pragma once

#include "eval/rules/rules.hpp"
#include "solver/listing/mental_cost.hpp"

namespace make24 {

struct Arrangement {
  Tree tree;
  std::uint32_t cost = 0;
};

/// The same solution with the members of each sum and product in the order that costs least:
/// `12 / 6 * 12`, not `12 * 12 / 6`. It obeys the rules, and is grouped as it is to be shown.
Arrangement arrange(const Tree& solution, const Rules& rules, const MentalCost& cost);

}  // namespace make24
