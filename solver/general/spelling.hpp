// The numerals that a group's digits spell, such as `44` and `.4`. A card as it stands is not one.
#pragma once

#include <vector>

#include "eval/rules/numerals.hpp"
#include "solver/function_ref.hpp"
#include "solver/general/groups.hpp"
#include "support/work/flow.hpp"

namespace make24::general {

bool has_point(const Tree& tree, const Node& node);

Rarity rarity_of(const Numeral& numeral, const Group& group);

Flow each_numeral(const Group& group, const Rules& rules, FunctionRef<Flow(const Numeral&)> visit);

/// Those of one value. It reads the order off the value, so a long hand costs no more.
std::vector<Numeral> numerals_worth(Value value, const Group& group, Groups& groups);

}  // namespace make24::general
