#include "solver/enumerate.hpp"

#include <algorithm>
#include <set>

#include "eval/evaluate.hpp"
#include "eval/rules/numerals.hpp"

namespace make24 {
namespace {

/// Each shape and choice of operators over one order of cards is one postfix program: at each point
/// either the next number is pushed, or an operator takes the `operands` that wait.
class Enumerator {
 public:
  Enumerator(const Rules& rules, TreeVisitor visit)
      : rules_(rules), steps_(rules.steps()), visit_(visit) {
    for (const OperatorTraits& each : kOperators) {
      if (rules.allows(each.op)) operators_.push_back(each.op);
    }
  }

  Flow extend(std::span<const Card> cards, std::size_t operands) {
    if (cards.empty() && operands == 1 && stops(visit_(tree_))) return Flow::stop;
    for (const Operator op : operators_) {
      const std::size_t taken = is_binary(op) ? 2 : 1;
      if (operands < taken || !push(op)) continue;
      if (stops(extend(cards, operands - taken + 1))) return Flow::stop;
      pop();
    }
    if (cards.empty()) return Flow::go_on;
    if (!rules_.are_general()) {
      tree_.push_card(cards.front());
      return extend_from_leaf(cards.subspan(1), operands);
    }
    for (std::size_t spent = 1; spent <= cards.size(); ++spent) {
      for (const Numeral& number : numerals_of(cards.first(spent), rules_)) {
        tree_.push_subtree(number.leaf, 0);
        values_.push_back(number.value);
        if (stops(extend_from_leaf(cards.subspan(spent), operands))) return Flow::stop;
      }
    }
    return Flow::go_on;
  }

 private:
  Flow extend_from_leaf(std::span<const Card> rest, std::size_t operands) {
    const Flow flow = extend(rest, operands + 1);
    if (!stops(flow)) pop();
    return flow;
  }

  /// Operators of one operand could follow one another for ever. So where the rules may have them,
  /// only legal steps are taken, and none that changes nothing.
  bool push(Operator op) {
    if (rules_.are_general()) {
      const auto at = static_cast<Tree::Index>(values_.size());
      const Rational& first = is_binary(op) ? values_[tree_.left(at)] : values_.back();
      Outcome result = apply(op, first, values_.back(), steps_);
      if (!result || (!is_binary(op) && last_run_has(*result))) return false;
      values_.push_back(std::move(*result));
    }
    tree_.push_operation(op);
    return true;
  }

  void pop() {
    tree_.pop();
    if (rules_.are_general()) values_.pop_back();
  }

  /// Whether the last operand has this value, or had it before some of its operators of one
  /// operand.
  [[nodiscard]] bool last_run_has(const Rational& value) const {
    for (Tree::Index at = tree_.root();; at = Tree::right(at)) {
      if (values_[at] == value) return true;
      if (tree_[at].is_leaf() || is_binary(tree_[at].op)) return false;
    }
  }

  const Rules& rules_;
  StepRule steps_;
  TreeVisitor visit_;
  boost::container::small_vector<Operator, kOperators.size()> operators_;
  Tree tree_;
  std::vector<Rational> values_;  ///< of each node, under general rules
};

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

Flow enumerate_trees(const Hand& cards, const Rules& rules, TreeVisitor visit) {
  Hand hand = cards;
  if (!rules.keep_order) std::ranges::sort(hand);
  for (Hand order : selections(hand, rules.use)) {
    do {
      if (stops(Enumerator(rules, visit).extend(order, 0))) return Flow::stop;
    } while (!rules.keep_order && std::ranges::next_permutation(order).found);
  }
  return Flow::go_on;
}

Flow enumerate_solutions(const Puzzle& puzzle, const Rules& rules, Meter& meter,
                         TreeVisitor visit) {
  return enumerate_trees(puzzle.cards, rules, [&](const Tree& tree) {
    meter.spend(tree.nodes().size());
    const Evaluation result = evaluate(tree, rules.steps());
    const bool solves = result.value == puzzle.target && !result.forbidden_step;
    return solves ? visit(tree) : Flow::go_on;
  });
}

}  // namespace make24
