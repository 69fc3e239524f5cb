#include "game/plan.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

#include "eval/evaluate.hpp"

namespace make24 {
namespace {

using Entries = std::vector<Position::Entry>;

constexpr std::uint64_t kMomentsEffort = 10'000'000;
/// Listing the solutions of more cards would spend all of that effort on every hint.
constexpr std::size_t kLargestListed = 7;

/// `solution` with a hole for each number: the first card of its value that it may take.
Tree place_on(const Entries& cards, const Tree& solution, const Rules& rules) {
  std::bitset<kLargestHand> taken;
  std::size_t at = 0;
  Tree shape;
  for (const Node& node : solution.nodes()) {
    if (!node.is_leaf()) {
      shape.push_operation(node.op);
      continue;
    }
    if (!rules.keep_order) at = 0;
    while (taken[at] || cards[at].value != value_of(solution, node)) ++at;
    taken[at] = true;
    shape.push_hole(at);
  }
  return shape;
}

/// Nothing if a value could not be dealt, as a fraction could not.
std::optional<Hand> as_hand(const Entries& cards) {
  Hand hand;
  for (const Position::Entry& card : cards) {
    const std::int64_t value = card.value.to_integer().value_or(-1);
    if (value < 0 || std::cmp_greater(value, kLargestCard)) return std::nullopt;
    hand.push_back(static_cast<Card>(value));
  }
  return hand;
}

/// Undecided if the solutions cannot be listed in a moment, and none was found.
PlanSearch plan_by_listing(const Entries& cards, const Board& board, const Limits& limits,
                           Distinct distinct, const IsFound& is_found) {
  const std::optional<Hand> hand = as_hand(cards);
  if (!hand) return {};
  const Solutions all =
      solve({*hand, board.puzzle().target}, board.rules(),
            {.distinct = distinct, .order = Order::natural}, for_a_moment(limits));
  PlanSearch search{all.solvable};
  for (const PackedTree& solution : all.trees) {
    Plan plan{cards, place_on(cards, solution.unpack(), board.rules())};
    const bool is_new = !is_found || !is_found(plan.expression(plan.shape.root()));
    if (is_new || !search.plan) search.plan = std::move(plan);
    if (is_new) break;
  }
  return search;
}

PlanSearch plan_by_search(const Entries& cards, const Board& board, const Limits& limits) {
  const Reach found = reach(values_of(cards), board.puzzle().target, board.rules(), limits);
  if (found.reachable != true) return {found.reachable};
  return {true, Plan{cards, found.plan}};
}

}  // namespace

std::vector<Rational> values_of(const Entries& cards) {
  std::vector<Rational> values(cards.size());
  std::ranges::transform(cards, values.begin(), &Position::Entry::value);
  return values;
}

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
  for (const Entries& cards : board.position().arrangements()) {
    PlanSearch found;
    if (cards.size() <= kLargestListed)
      found = plan_by_listing(cards, board, limits, distinct, is_found);
    if (!found.solvable) found = plan_by_search(cards, board, limits);
    if (found.solvable != false) return found;
  }
  return {false};
}

}  // namespace make24
