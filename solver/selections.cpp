#include "solver/selections.hpp"

#include <algorithm>
#include <numeric>

namespace make24 {
namespace {

bool choose(const Selection& all, std::size_t from, std::size_t size, Selection& chosen,
            const std::function<bool(const Selection&)>& visit) {
  if (size == 0) return visit(chosen);
  const auto values = all.values.begin();
  for (std::size_t at = from; at + size <= all.values.size(); ++at) {
    // Taking a later copy of a card could only repeat a selection.
    if (std::find(values + from, values + at, all.values[at]) != values + at) continue;
    chosen.values.push_back(all.values[at]);
    chosen.positions.push_back(all.positions[at]);
    if (choose(all, at + 1, size - 1, chosen, visit)) return true;
    chosen.values.pop_back();
    chosen.positions.pop_back();
  }
  return false;
}

}  // namespace

std::vector<Rational> values_of(const Hand& cards) { return {cards.begin(), cards.end()}; }

Selection select_all(std::span<const Rational> hand, bool keep_order) {
  Selection all{{hand.begin(), hand.end()}, std::vector<std::size_t>(hand.size())};
  std::iota(all.positions.begin(), all.positions.end(), 0);
  if (keep_order || std::ranges::is_sorted(hand)) return all;
  std::ranges::stable_sort(all.positions, {}, [&](std::size_t at) { return hand[at]; });
  for (std::size_t i = 0; i < hand.size(); ++i) all.values[i] = hand[all.positions[i]];
  return all;
}

bool each_selection(const Selection& all, std::size_t size,
                    const std::function<bool(const Selection&)>& visit) {
  if (size == all.values.size()) return visit(all);
  Selection chosen;
  return choose(all, 0, size, chosen, visit);
}

}  // namespace make24
