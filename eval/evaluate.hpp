// Trees to exact values.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ast/print.hpp"
#include "ast/tree.hpp"
#include "eval/arithmetic.hpp"

namespace make24 {

/// The value of a number node.
inline Rational value_of(const Tree& tree, const Node& number) {
  if (number.kind == NodeKind::integer) return number.integer();
  return number.kind == NodeKind::card ? Rational(tree.card(number))
                                       : Rational::from_decimal(tree.digits(number));
}

struct EvaluationError {
  ArithmeticError kind;
  Tree::Index at;  ///< the operation that has no value
};

/// Either `value` or `error` is set.
struct Evaluation {
  std::optional<Rational> value;
  std::optional<EvaluationError> error;
  /// The first step whose result is not allowed.
  std::optional<Tree::Index> forbidden_step;
};

Evaluation evaluate(const Tree& tree, const StepRule& allowed = {});

/// One line of working. An operator of one operand has it as both `left` and `right`.
struct Step {
  Rational left;
  Operator op;
  Rational right;
  Rational result;
  /// An operand's digits, if cards were written as a decimal: `.4`, which `2/5` would not show.
  std::string left_digits;
  std::string right_digits;
};

/// The operations of a tree in the order of evaluation, up to any error. A sign on a card is no
/// step, unless it is all that there is.
std::vector<Step> list_steps(const Tree& tree);

}  // namespace make24
