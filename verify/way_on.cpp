#include "verify/way_on.hpp"

#include <algorithm>
#include <set>

namespace make24 {

WayOn find_way_on(std::span<const Position::Entry> table, const Rational& target,
                  const Rules& rules, const Limits& limits) {
  std::vector<std::string> digits(table.size());
  std::ranges::transform(table, digits.begin(), &Position::Entry::digits);
  std::optional<std::vector<Layout>> layouts = layouts_of(digits, rules);
  if (!layouts) return {};

  Rules combining = rules;
  combining.extras = rules.extras.without({Extra::join, Extra::point});
  std::set<std::vector<Rational>> searched;
  for (Layout& layout : *layouts) {
    std::vector<Rational> values;
    for (const Writing& number : layout) {
      values.push_back(number.digits.empty() ? table[number.places[0]].value
                                             : Rational::from_decimal(number.digits));
    }
    std::vector<Rational> key = values;
    if (!rules.keep_order) std::ranges::sort(key);
    if (!searched.insert(std::move(key)).second) continue;
    Reach found = reach(values, target, combining, limits);
    if (found.reachable != false)
      return {found.reachable, std::move(layout), std::move(found.plan)};
  }
  return {false};
}

}  // namespace make24
