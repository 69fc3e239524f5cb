#include "game/hints.hpp"

#include <algorithm>
#include <optional>

#include "verify/way_on.hpp"

namespace make24 {
namespace {

/// Only if that is proven, and would be news: every way to the target passes through a fraction,
/// although neither it nor any card is one.
bool needs_fraction(const Board& board, const Plan& plan, const Limits& limits) {
  const Rational& target = board.puzzle().target;
  const std::vector<Step> steps = list_steps(plan.expression(plan.shape.root()));
  const auto is_whole = [](const Step& step) { return step.result.is_integer(); };
  if (!target.is_integer() || std::ranges::all_of(steps, is_whole)) return false;

  Rules without = board.rules();
  without.values = without.values == Values::rational ? Values::integer : Values::whole_or_zero;
  return std::ranges::all_of(board.position().arrangements(), [&](const auto& cards) {
    const std::vector<Rational> values = values_of(cards);
    // The solver changes no sign, as a player may, so it proves nothing past a negative value.
    const auto is_plain = [](const Rational& value) {
      return value.is_integer() && value.sign() >= 0;
    };
    return std::ranges::all_of(values, is_plain) &&
           find_way_on(cards, target, without, for_a_moment(limits)).exists == std::optional(false);
  });
}

std::vector<CardId> ids_of(const std::vector<Position::Entry>& cards) {
  std::vector<CardId> ids(cards.size());
  std::ranges::transform(cards, ids.begin(), &Position::Entry::id);
  return ids;
}

/// The last operation of two operands joins two parts. The one to keep is a lone card if either is,
/// and otherwise the one that the first step leaves alone.
Hint what_to_keep(const Plan& plan) {
  Tree::Index last = plan.shape.root();
  while (!is_binary(plan.shape[last].op)) last = Tree::right(last);
  const Tree::Index left = plan.shape.left(last);
  const Step step = plan.step(last);
  const bool keeps_left = plan.shape[left].is_leaf();
  const auto kept = plan.cards_under(keeps_left ? left : Tree::right(last));
  const auto rest = plan.cards_under(keeps_left ? Tree::right(last) : left);
  return {.kind = Hint::Kind::keep,
          .cards = ids_of(kept),
          .kept = {values_of(kept), keeps_left ? step.left : step.right},
          .rest = {values_of(rest), keeps_left ? step.right : step.left}};
}

/// In postfix order, the first operation follows its operands.
Hint first_step(const Plan& plan) {
  Tree::Index at = 0;
  while (plan.shape[at].is_leaf()) ++at;
  const Operator op = plan.shape[at].op;
  Hint hint{.kind = Hint::Kind::step, .cards = ids_of(plan.cards_under(at)), .step = plan.step(at)};
  const Tree::Index first = is_binary(op) ? plan.shape.left(at) : Tree::right(at);
  if (plan.number_at(first).digits.empty() && plan.number_at(Tree::right(at)).digits.empty())
    hint.move = {hint.cards.front(), op, hint.cards.back()};
  return hint;
}

std::optional<WayBack> find_way_back(Board board, const Limits& limits, Distinct distinct) {
  for (std::size_t steps = 1; board.undo(); ++steps) {
    const std::optional<bool> solvable = plan_from(board, limits, distinct, {}).solvable;
    if (!solvable) return std::nullopt;
    if (*solvable) return WayBack{steps, board.position().to_string()};
  }
  return WayBack{};
}

}  // namespace

Hints find_hints(const Board& board, const Limits& limits, Distinct distinct,
                 const IsFound& is_found) {
  const PlanSearch search = plan_from(board, limits, distinct, is_found);
  Hints hints{search.solvable};
  if (search.solvable == false) hints.way_back = find_way_back(board, limits, distinct);
  if (!search.plan) return hints;
  const Plan& plan = *search.plan;
  const Tree::Index last = plan.shape.root();
  const std::size_t cards = plan.shape.count_numbers();
  const bool has_step = !plan.shape[last].is_leaf();
  std::vector<Hint>& ladder = hints.ladder;
  if (has_step && cards <= 2) {
    // What to aim for would be the step itself.
    ladder.push_back({.kind = Hint::Kind::last_operation, .step = plan.step(last)});
  } else if (cards > 2) {
    ladder.push_back(needs_fraction(board, plan, limits)
                         ? Hint{.kind = Hint::Kind::fraction}
                         : Hint{.kind = Hint::Kind::aim, .step = plan.step(last)});
    ladder.push_back(what_to_keep(plan));
  }
  if (has_step) ladder.push_back(first_step(plan));
  ladder.push_back(
      {.kind = Hint::Kind::answer, .answer = board.judge_answer(plan.expression(last))});
  if (!has_step) ladder.back().cards = ids_of(plan.cards_under(last));
  return hints;
}

}  // namespace make24
