#include "eval/evaluate.hpp"

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <set>

namespace make24 {
namespace {

/// Runs a tree as a stack machine. `observe` sees each step's node and result, and its first and
/// last operand.
template <typename Observer>
Evaluation run(const Tree& tree, bool zero_to_zero, Observer observe) {
  boost::container::small_vector<Rational, 8> stack;
  for (Tree::Index at = 0; at <= tree.root(); ++at) {
    const Node& node = tree[at];
    if (node.is_leaf()) {
      stack.push_back(value_of(tree, node));
      continue;
    }
    const bool binary = is_binary(node.op);
    Rational& first = stack[stack.size() - (binary ? 2 : 1)];
    if (is_zero_to_zero(node.op, first, stack.back()) && !zero_to_zero)
      return {.error = EvaluationError{ArithmeticError::undefined, at}};
    Outcome result = apply(node.op, first, stack.back());
    if (!result) return {.error = EvaluationError{result.error(), at}};
    observe(at, *result, first, stack.back());
    first = std::move(*result);
    if (binary) stack.pop_back();
  }
  return {.value = std::move(stack.back())};
}

/// A sign is left for the next step to show, as in `(-3) * 4`. It stays a step of its own where
/// that could be taken for another -3 on the table.
std::vector<Step> without_signs(const Tree& tree, std::vector<Step> steps,
                                const std::vector<std::size_t>& signs) {
  const auto is_sign = [&](std::size_t at) { return std::ranges::binary_search(signs, at); };
  std::set<Rational> on_table;
  for (const Node& node : tree.nodes()) {
    if (node.kind == NodeKind::card) on_table.insert(value_of(tree, node));
  }
  for (std::size_t at = 0; at < steps.size(); ++at) {
    if (!is_sign(at) && steps[at].result.sign() < 0) on_table.insert(steps[at].result);
  }
  std::vector<Step> kept;
  for (std::size_t at = 0; at < steps.size(); ++at) {
    if (!is_sign(at) || on_table.contains(steps[at].result)) kept.push_back(std::move(steps[at]));
  }
  return kept;
}

}  // namespace

Evaluation evaluate(const Tree& tree, const StepRule& allowed) {
  std::optional<Tree::Index> forbidden;
  Evaluation evaluation =
      run(tree, allowed.zero_to_zero,
          [&](Tree::Index at, const Rational& result, const Rational&, const Rational&) {
            if (!forbidden && !allows(allowed, result)) forbidden = at;
          });
  evaluation.forbidden_step = forbidden;
  return evaluation;
}

std::vector<Step> list_steps(const Tree& tree) {
  const auto digits_at = [&](Tree::Index at) {
    return tree[at].kind == NodeKind::decimal && !tree[at].one_card ? tree.digits(tree[at]) : "";
  };
  std::vector<Step> steps;
  steps.reserve(tree.nodes().size() / 2);
  std::vector<std::size_t> signs;  // the steps that only put a sign on a whole card
  run(tree, true,
      [&](Tree::Index at, const Rational& result, const Rational& left, const Rational& right) {
        const Operator op = tree[at].op;
        const Tree::Index last = Tree::right(at);
        if (op == Operator::negate && tree[last].kind == NodeKind::integer && at != tree.root())
          signs.push_back(steps.size());
        steps.push_back({left, op, right, result, digits_at(is_binary(op) ? tree.left(at) : last),
                         digits_at(last)});
      });
  if (signs.empty()) return steps;
  return without_signs(tree, std::move(steps), signs);
}

}  // namespace make24
