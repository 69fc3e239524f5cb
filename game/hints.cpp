#include "game/hints.hpp"

namespace make24 {
namespace {

/// In postfix order, the first operation follows its two cards.
Hint first_step(const Plan& plan) {
  Tree::Index at = 0;
  while (plan.shape[at].is_leaf()) ++at;
  const Move move{plan.card_at(plan.shape.left(at)).id, plan.shape[at].op,
                  plan.card_at(Tree::right(at)).id};
  return {.kind = Hint::Kind::step,
          .cards = {move.left, move.right},
          .step = plan.step(at),
          .move = move};
}

}  // namespace

Hints find_hints(const Board& board, const Limits& limits, Distinct distinct,
                 const IsFound& is_found) {
  const PlanSearch search = plan_from(board, limits, distinct, is_found);
  Hints hints{search.solvable};
  if (!search.plan) return hints;
  const Plan& plan = *search.plan;
  const Tree::Index last = plan.shape.root();
  Hint answer{.kind = Hint::Kind::answer, .answer = board.judge_answer(plan.expression(last))};
  if (plan.shape[last].is_leaf()) {
    answer.cards = {plan.card_at(last).id};
  } else {
    hints.ladder.push_back({.kind = Hint::Kind::last_operation, .step = plan.step(last)});
    hints.ladder.push_back(first_step(plan));
  }
  hints.ladder.push_back(std::move(answer));
  return hints;
}

}  // namespace make24
