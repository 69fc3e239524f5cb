#include "eval/evaluate.hpp"

#include <boost/container/small_vector.hpp>

namespace make24 {
namespace {

/// Runs a tree as a stack machine. `observe` sees each step's node and result, and for an operation
/// its operands.
template <typename Observer>
Evaluation run(const Tree& tree, Observer observe) {
  boost::container::small_vector<Rational, 8> stack;
  for (Tree::Index at = 0; at <= tree.root(); ++at) {
    const Node& node = tree[at];
    if (node.is_number()) {
      stack.push_back(value_of(tree, node));
    } else if (node.kind == NodeKind::negation) {
      stack.back() = -stack.back();
      observe(at, stack.back(), nullptr, nullptr);
    } else {
      Rational& left = stack[stack.size() - 2];
      std::optional<Rational> result = apply(node.op, left, stack.back());
      if (!result) return {.division_by_zero = at};
      observe(at, *result, &left, &stack.back());
      left = std::move(*result);
      stack.pop_back();
    }
  }
  return {.value = std::move(stack.back())};
}

std::string print_operand(const Rational& value) {
  const bool plain = value.is_integer() && value.sign() >= 0;
  return plain ? value.to_string() : '(' + value.to_string() + ')';
}

}  // namespace

std::optional<Rational> apply(Operator op, const Rational& left, const Rational& right) {
  switch (op) {
    case Operator::add: return left + right;
    case Operator::subtract: return left - right;
    case Operator::multiply: return left * right;
    case Operator::divide: return right.is_zero() ? std::nullopt : std::optional(left / right);
  }
  return std::nullopt;
}

Evaluation evaluate(const Tree& tree, Values allowed) {
  std::optional<Tree::Index> forbidden;
  Evaluation evaluation =
      run(tree, [&](Tree::Index at, const Rational& result, const Rational*, const Rational*) {
        if (!forbidden && !allows(allowed, result)) forbidden = at;
      });
  evaluation.forbidden_step = forbidden;
  return evaluation;
}

std::vector<Step> list_steps(const Tree& tree) {
  std::vector<Step> steps;
  run(tree,
      [&](Tree::Index at, const Rational& result, const Rational* left, const Rational* right) {
        if (left != nullptr) steps.push_back({*left, tree[at].op, *right, result});
      });
  return steps;
}

std::string print_step(const Step& step) {
  return print_operand(step.left) + ' ' + std::string(traits(step.op).plain) + ' ' +
         print_operand(step.right) + " = " + step.result.to_string();
}

}  // namespace make24
