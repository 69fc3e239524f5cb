#include "solver/enumerate.hpp"

#include <algorithm>
#include <set>

#include "eval/evaluate.hpp"

namespace make24 {
namespace {

/// Each shape and choice of operators over one order of cards is one postfix program: at each point
/// either the next card is pushed, or an operator joins two of the `operands` waiting.
bool extend(Tree& tree, std::span<const Card> cards, std::size_t operands, OperatorSet operators,
            const TreeVisitor& visit) {
  if (cards.empty() && operands == 1) return visit(tree);
  for (const OperatorTraits& each : kBasicOperators) {
    if (operands < 2 || !operators.contains(each.op)) continue;
    tree.push_operation(each.op);
    if (!extend(tree, cards, operands - 1, operators, visit)) return false;
    tree.pop();
  }
  if (!cards.empty()) {
    tree.push_integer(cards.front());
    if (!extend(tree, cards.subspan(1), operands + 1, operators, visit)) return false;
    tree.pop();
  }
  return true;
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

void enumerate_trees(const Hand& cards, const Rules& rules, const TreeVisitor& visit) {
  Hand hand = cards;
  if (!rules.keep_order) std::ranges::sort(hand);
  for (Hand order : selections(hand, rules.use)) {
    do {
      Tree tree;
      if (!extend(tree, order, 0, rules.operators, visit)) return;
    } while (!rules.keep_order && std::ranges::next_permutation(order).found);
  }
}

std::uint64_t enumerate_solutions(const Puzzle& puzzle, const Rules& rules, Meter& meter,
                                  const TreeVisitor& visit) {
  std::uint64_t examined = 0;
  enumerate_trees(puzzle.cards, rules, [&](const Tree& tree) {
    ++examined;
    meter.spend(tree.nodes().size());
    const Evaluation result = evaluate(tree, rules.values);
    const bool solves = result.value == puzzle.target && !result.forbidden_step;
    return !solves || visit(tree);
  });
  return examined;
}

}  // namespace make24
