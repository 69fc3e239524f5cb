#include "solver/classic/from_target.hpp"

#include <bitset>

namespace make24 {
namespace {

/// Gives each of equal cards a position of its own.
Tree plan_of(const Tree& witness, const Groups& groups, std::span<const Rational> cards) {
  std::bitset<kLargestHand> taken;
  return witness.renumbered([&](std::size_t id) {
    std::size_t at = 0;
    while (taken[at] || cards[at] != groups.card(id)) ++at;
    taken[at] = true;
    return at;
  });
}

}  // namespace

bool search_makes(std::span<const Rational> cards, const Rational& target, Workspace& workspace) {
  return workspace.with_search(cards, target, [](auto& search, Group& group, const auto& goal) {
    return search.makes(group, goal);
  });
}

std::optional<Tree> plan_by_search(std::span<const Rational> cards, const Rational& target,
                                   Workspace& workspace) {
  return workspace.with_search(
      cards, target, [&](auto& search, Group& group, const auto& goal) -> std::optional<Tree> {
        if (!search.makes(group, goal)) return std::nullopt;
        return plan_of(search.witness(group, goal), search.groups(), cards);
      });
}

}  // namespace make24
