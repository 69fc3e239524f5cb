#include "solver/enumerate.hpp"

#include <algorithm>
#include <set>

#include "eval/evaluate.hpp"

namespace make24 {
namespace {

/// Each shape and choice of operators over one order of cards is one postfix program: at each point
/// either the next card is pushed, or an operator joins two of the `operands` waiting.
Flow extend(Tree& tree, std::span<const Card> cards, std::size_t operands, OperatorSet operators,
            const TreeVisitor& visit) {
  if (cards.empty() && operands == 1) return visit(tree);
  for (const OperatorTraits& each : kBasicOperators) {
    if (operands < 2 || !operators.contains(each.op)) continue;
    tree.push_operation(each.op);
    if (stops(extend(tree, cards, operands - 1, operators, visit))) return Flow::stop;
    tree.pop();
  }
  if (!cards.empty()) {
    tree.push_card(cards.front());
    if (stops(extend(tree, cards.subspan(1), operands + 1, operators, visit))) return Flow::stop;
    tree.pop();
  }
  return Flow::go_on;
}

/// The different choices of cards that the rules allow, each in the hand's order.
std::set<Hand> selections(const Hand& cards, Use use) {
  if (use == Use::all) return {cards};
  std::set<Hand> chosen;
  for (const Card card : cards) {
    for (Hand longer : std::set(chosen)) {
      longer.push_back(card);
      chosen.insert(longer);
    }
    chosen.insert({card});
  }
  return chosen;
}

}  // namespace

Flow enumerate_trees(const Hand& cards, const Rules& rules, const TreeVisitor& visit) {
  Hand hand = cards;
  if (!rules.keep_order) std::ranges::sort(hand);
  for (Hand order : selections(hand, rules.use)) {
    do {
      Tree tree;
      if (stops(extend(tree, order, 0, rules.operators, visit))) return Flow::stop;
    } while (!rules.keep_order && std::ranges::next_permutation(order).found);
  }
  return Flow::go_on;
}

Flow enumerate_solutions(const Puzzle& puzzle, const Rules& rules, Meter& meter,
                         const TreeVisitor& visit) {
  return enumerate_trees(puzzle.cards, rules, [&](const Tree& tree) {
    meter.spend(tree.nodes().size());
    const Evaluation result = evaluate(tree, rules.steps());
    const bool solves = result.value == puzzle.target && !result.forbidden_step;
    return solves ? visit(tree) : Flow::go_on;
  });
}

}  // namespace make24
