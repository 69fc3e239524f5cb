#include "game/plan.hpp"

#include <algorithm>
#include <utility>

#include "eval/evaluate.hpp"
#include "eval/rules/numerals.hpp"
#include "verify/match_cards.hpp"
#include "verify/way_on.hpp"

namespace make24 {
namespace {

using Entries = std::vector<Position::Entry>;

constexpr std::uint64_t kMomentsEffort = 10'000'000;
/// Listing the solutions of more cards would spend all of that effort on every hint.
constexpr std::size_t kLargestListed = 7;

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

/// Undecided if the search was stopped, and had found nothing.
PlanSearch plan_by_solving(const Entries& cards, const Board& board, const SolveOptions& options,
                           const Limits& limits, const IsFound& is_found) {
  const std::optional<Hand> hand = as_hand(cards);
  // The solver would take a step's result for a digit.
  if (!hand || (board.begun() && spells_numbers(board.rules()))) return {};
  const Solutions all = solve({*hand, board.puzzle().target}, board.rules(), options, limits);
  PlanSearch search{all.solvable};
  for (const PackedTree& solution : all.trees) {
    std::optional<Plan> plan = place_on(cards, *hand, solution.unpack(), board.rules());
    const bool is_new = plan && (!is_found || !is_found(plan->expression(plan->shape.root())));
    if (is_new || !search.plan) search.plan = std::move(plan);
    if (is_new) break;
  }
  return search;
}

PlanSearch plan_by_search(const Entries& cards, const Board& board, const Limits& limits) {
  // A whole hand has too many ways to write its numbers for each to be searched by itself.
  if (!board.begun() && spells_numbers(board.rules()) && as_hand(cards))
    return plan_by_solving(cards, board, {.first = true}, limits, {});
  WayOn way = find_way_on(cards, board.puzzle().target, board.rules(), limits);
  if (way.exists != true) return {way.exists};
  return {true, Plan{cards, std::move(way.numbers), std::move(way.plan)}};
}

}  // namespace

std::vector<Rational> values_of(const Entries& cards) {
  std::vector<Rational> values(cards.size());
  std::ranges::transform(cards, values.begin(), &Position::Entry::value);
  return values;
}

const Writing& Plan::number_at(Tree::Index hole) const { return numbers[shape[hole].hole()]; }

Entries Plan::cards_under(Tree::Index at) const {
  Entries under;
  for (Tree::Index each = at + 1 - shape[at].size; each <= at; ++each) {
    if (!shape[each].is_leaf()) continue;
    for (const std::size_t place : number_at(each).places) under.push_back(cards[place]);
  }
  return under;
}

Tree Plan::expression(Tree::Index at) const {
  std::vector<Tree> parts;
  parts.reserve(numbers.size());
  for (const Writing& number : numbers) {
    parts.push_back(number.digits.empty() ? cards[number.places[0]].tree : Tree());
    if (!number.digits.empty()) parts.back().push_numeral(number.digits);
  }
  return substitute(shape.subtree(at), parts);
}

Step Plan::step(Tree::Index at) const { return list_steps(expression(at)).back(); }

std::optional<Plan> place_on(const Entries& cards, const Hand& hand, const Tree& solution,
                             const Rules& rules) {
  std::optional<CardPlaces> places = match_cards(solution, hand, rules).places;
  if (!places) return std::nullopt;
  Plan plan{cards};
  for (const Node& node : solution.nodes()) {
    if (!node.is_leaf()) {
      plan.shape.push_operation(node.op);
      continue;
    }
    Writing number{std::move((*places)[plan.numbers.size()])};
    if (number.places.size() > 1 || node.kind == NodeKind::decimal)
      number.digits = joinable_digits(solution, node);
    plan.shape.push_hole(plan.numbers.size());
    plan.numbers.push_back(std::move(number));
  }
  return plan;
}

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
      found = plan_by_solving(cards, board, {.distinct = distinct, .order = Order::natural},
                              for_a_moment(limits), is_found);
    if (!found.solvable) found = plan_by_search(cards, board, limits);
    if (found.solvable != false) return found;
  }
  return {false};
}

}  // namespace make24
