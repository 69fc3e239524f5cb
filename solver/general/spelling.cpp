#include "solver/general/spelling.hpp"

#include <algorithm>

namespace make24::general {

bool has_point(const Tree& tree, const Node& node) {
  return node.kind == NodeKind::decimal && tree.digits(node).find('.') != std::string::npos;
}

Rarity rarity_of(const Numeral& numeral, const Group& group) {
  return static_cast<Rarity>(group.size() - 1) * kJoinRarity +
         (has_point(numeral.leaf, numeral.leaf[0]) ? kPointRarity : 0);
}

Flow each_numeral(const Group& group, const Rules& rules, FunctionRef<Flow(const Numeral&)> visit) {
  // Without `join` the longest is `0.4`.
  if (group.digits.empty() || (group.size() > 2 && !rules.allows(Extra::join))) return Flow::go_on;
  Hand order = group.digits;
  do {
    for (const Numeral& numeral : numerals_of(order, rules)) {
      if (rarity_of(numeral, group) > 0 && stops(visit(numeral))) return Flow::stop;
    }
  } while (!rules.keep_order && std::ranges::next_permutation(order).found);
  return Flow::go_on;
}

std::vector<Numeral> numerals_worth(Value value, const Group& group, Groups& groups) {
  const Rules& rules = groups.rules();
  std::vector<Numeral> found;
  if (group.digits.empty() || value.top < 0) return found;

  const Rational exact = groups.arithmetic().exact(value);
  Hand order;
  for (const char each : exact.to_decimal(static_cast<unsigned>(group.size()))) {
    if (each >= (order.empty() ? '1' : '0')) order.emplace_back(each - '0');
  }
  if (order.size() > group.size()) return found;
  // The value leaves open only which of the spare zeros lead, as in `.40`, `0.4` and `.04`.
  const std::size_t spare = value.is_zero() ? 0 : group.size() - order.size();
  order.resize(group.size(), 0);
  if (!std::ranges::is_permutation(order, group.digits)) return found;
  for (std::size_t leading = 0; leading <= spare; ++leading) {
    if (!rules.keep_order || order == group.digits) {
      for (Numeral& numeral : numerals_of(order, rules)) {
        if (numeral.value == exact && rarity_of(numeral, group) > 0)
          found.push_back(std::move(numeral));
      }
    }
    std::rotate(order.begin(), order.end() - 1, order.end());
  }
  return found;
}

}  // namespace make24::general
