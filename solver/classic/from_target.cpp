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
                                   Workspace& workspace, std::optional<Values> only) {
  return workspace.with_search(
      cards, target,
      [&](auto& search, Group& group, const auto& goal) -> std::optional<Tree> {
        const std::optional<Tree> witness = search.find(group, goal);
        if (!witness) return std::nullopt;
        return plan_of(*witness, search.groups(), cards);
      },
      only ? *only : workspace.rules_for(cards, target).values);
}

}  // namespace make24
