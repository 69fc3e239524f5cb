#include "game/plan.hpp"

#include <algorithm>
#include <bitset>

#include "eval/evaluate.hpp"

namespace make24 {
namespace {

using Entries = std::vector<Position::Entry>;

constexpr std::uint64_t kMomentsEffort = 10'000'000;

/// `tree` with each of its leaves replaced by the hole that `place` gives it.
template <typename Place>
Tree with_holes(const Tree& tree, Place place) {
  Tree shape;
  for (const Node& node : tree.nodes()) {
    if (node.is_leaf()) {
      shape.push_hole(place(node));
    } else {
      shape.push_operation(node.op);
    }
  }
  return shape;
}

/// Each number of `solution` takes the first card of its value that it may.
Tree place_on(const Entries& cards, const Tree& solution, const Rules& rules) {
  std::bitset<kLargestHand> taken;
  std::size_t at = 0;
  return with_holes(solution, [&](const Node& number) {
    if (!rules.keep_order) at = 0;
    while (taken[at] || cards[at].value != value_of(solution, number)) ++at;
    taken[at] = true;
    return at;
  });
}

PlanSearch plan_by_listing(const Board& board, const Limits& limits, Distinct distinct,
                           const IsFound& is_found) {
  const Solutions all =
      solve(board.puzzle(), board.rules(), {.distinct = distinct}, for_a_moment(limits));
  if (all.trees.empty()) return {all.solvable};
  auto chosen = std::ranges::find_if(
      all.trees, [&](const PackedTree& tree) { return !is_found || !is_found(tree.unpack()); });
  if (chosen == all.trees.end()) chosen = all.trees.begin();
  const Entries cards = board.position().entries();
  return {true, Plan{cards, place_on(cards, chosen->unpack(), board.rules())}};
}

PlanSearch plan_by_search(const Entries& cards, const Board& board, const Limits& limits) {
  std::vector<Rational> values;
  for (const Position::Entry& card : cards) values.push_back(card.value);
  const Reach found = reach(values, board.puzzle().target, board.rules(), limits);
  if (found.reachable != true) return {found.reachable};
  const auto position = [](const Node& leaf) { return static_cast<std::size_t>(leaf.payload); };
  return {true, Plan{cards, with_holes(found.plan, position)}};
}

}  // namespace

const Position::Entry& Plan::card_at(Tree::Index hole) const { return cards[shape[hole].hole()]; }

Entries Plan::cards_under(Tree::Index at) const {
  Entries under;
  for (Tree::Index each = at + 1 - shape[at].size; each <= at; ++each) {
    if (shape[each].is_leaf()) under.push_back(card_at(each));
  }
  return under;
}

Tree Plan::expression(Tree::Index at) const {
  std::vector<Tree> parts;
  parts.reserve(cards.size());
  for (const Position::Entry& card : cards) parts.push_back(card.tree);
  return substitute(shape.subtree(at), parts);
}

Step Plan::step(Tree::Index at) const { return list_steps(expression(at)).back(); }

Limits for_a_moment(Limits limits) {
  limits.threads = 1;
  limits.effort = std::min(limits.effort, kMomentsEffort);
  return limits;
}

PlanSearch plan_from(const Board& board, const Limits& limits, Distinct distinct,
                     const IsFound& is_found) {
  if (!board.begun()) {
    PlanSearch listed = plan_by_listing(board, limits, distinct, is_found);
    if (listed.solvable) return listed;
  }
  for (const Entries& cards : board.position().arrangements()) {
    PlanSearch found = plan_by_search(cards, board, limits);
    if (found.solvable != false) return found;
  }
  return {false};
}

}  // namespace make24
