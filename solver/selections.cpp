#include "solver/selections.hpp"

#include <algorithm>
#include <numeric>

#include "solver/sort_few.hpp"

namespace make24 {
namespace {

Flow choose(const Selection& all, std::size_t from, std::size_t size, Selection& chosen,
            SelectionVisitor visit) {
  if (size == 0) return visit(chosen);
  const auto values = all.values.begin();
  for (std::size_t at = from; at + size <= all.values.size(); ++at) {
    // Taking a later copy of a card could only repeat a selection.
    if (std::find(values + from, values + at, all.values[at]) != values + at) continue;
    chosen.values.push_back(all.values[at]);
    chosen.positions.push_back(all.positions[at]);
    if (stops(choose(all, at + 1, size - 1, chosen, visit))) return Flow::stop;
    chosen.values.pop_back();
    chosen.positions.pop_back();
  }
  return Flow::go_on;
}

}  // namespace

std::vector<Rational> values_of(const Hand& cards) { return {cards.begin(), cards.end()}; }

Tree with_cards(const Tree& plan, const Hand& cards) {
  return plan.filled([&](std::size_t at) { return cards[at]; });
}

Tree with_positions(const Tree& plan, std::span<const std::size_t> positions) {
  return plan.renumbered([&](std::size_t at) { return positions[at]; });
}

Selection select_all(std::span<const Rational> hand, bool keep_order) {
  Selection all{{hand.begin(), hand.end()}, std::vector<std::size_t>(hand.size())};
  std::iota(all.positions.begin(), all.positions.end(), 0);
  if (keep_order || std::ranges::is_sorted(hand)) return all;
  sort_few(all.positions, [&](std::size_t a, std::size_t b) { return hand[a] < hand[b]; });
  for (std::size_t i = 0; i < hand.size(); ++i) all.values[i] = hand[all.positions[i]];
  return all;
}

Flow each_selection(const Selection& all, std::size_t size, SelectionVisitor visit) {
  if (size == all.values.size()) return visit(all);
  Selection chosen;
  return choose(all, 0, size, chosen, visit);
}

Flow each_allowed_selection(const Selection& all, const Rules& rules, SelectionVisitor visit) {
  const std::size_t most = all.values.size();
  for (std::size_t size = fewest_cards(rules, most); size <= most; ++size) {
    if (stops(each_selection(all, size, visit))) return Flow::stop;
  }
  return Flow::go_on;
}

Flow each_allowed_selection(const Hand& cards, const Rules& rules, SelectionVisitor visit) {
  return each_allowed_selection(select_all(values_of(cards), rules.keep_order), rules, visit);
}

}  // namespace make24
