// TRANSITIONAL
#pragma once

#include <bitset>

#include "solver/classic/selections.hpp"

namespace make24 {

template <typename ValueOfNumber>
Tree plan_of(const Tree& tree, std::span<const Rational> hand, ValueOfNumber value_of_number) {
  std::bitset<kLargestHand> taken;
  Tree plan;
  for (const Node& node : tree.nodes()) {
    if (!node.is_leaf()) {
      plan.push_operation(node.op);
      continue;
    }
    std::size_t at = 0;
    while (taken[at] || hand[at] != value_of_number(node.integer())) ++at;
    taken[at] = true;
    plan.push_hole(at);
  }
  return plan;
}

}  // namespace make24
