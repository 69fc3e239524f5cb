#include "solver/find_all.hpp"

#include <algorithm>

#include "solver/find_one.hpp"
#include "solver/list_trees.hpp"

namespace make24 {
namespace {

/// With the order kept, a hand this small has so few trees that the enumerator is as quick.
constexpr std::size_t kLargestEnumerated = 4;

}  // namespace

bool each_solution(const Puzzle& puzzle, bool every_tree, Tables& tables,
                   const TreeVisitor& visit) {
  const Rules& rules = tables.rules();
  if (rules.keep_order && rules.use == Use::all && puzzle.cards.size() <= kLargestEnumerated) {
    bool going = true;
    enumerate_solutions(puzzle, rules, tables.meter(),
                        [&](const Tree& tree) { return going = visit(tree); });
    return going;
  }
  const Signs signs = every_tree ? Signs::keep : Signs::may_drop;
  const auto list = [&](auto& search, Group& group, const auto& goal) {
    return TreeLister(search, every_tree, visit).run(group, goal);
  };
  return !each_allowed_selection(
      select_all(values_of(puzzle.cards), rules.keep_order), rules, [&](const Selection& some) {
        return !tables.with_search(some.values, puzzle.target, list, signs);
      });
}

bool can_list(const Hand& cards, const Rules& rules, bool every_tree) {
  // Each card multiplies the expressions of one order by about this much.
  const std::uint64_t growth = every_tree ? 14 : 5;
  const std::size_t largest_unequal = every_tree ? 7 : 8;
  if (cards.size() <= largest_unequal) return true;
  if (cards.size() > 10) return false;

  std::uint64_t allowed = 1;
  for (std::size_t count = 1; count <= largest_unequal; ++count) allowed *= count * growth;
  std::uint64_t expressions = 1;
  for (auto card = cards.begin(); card != cards.end(); ++card) {
    expressions *= growth;
    if (rules.keep_order) continue;
    expressions =
        expressions * (card - cards.begin() + 1) / std::count(cards.begin(), card + 1, *card);
  }
  return expressions <= allowed;
}

}  // namespace make24
