// Trees to exact values.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ast/tree.hpp"
#include "eval/rational.hpp"
#include "rules/rules.hpp"

namespace make24 {

/// The result of one operation; nothing for a division by zero.
std::optional<Rational> apply(Operator op, const Rational& left, const Rational& right);

/// The value of a number node.
inline Rational value_of(const Tree& tree, const Node& number) {
  return number.kind == NodeKind::integer ? Rational(number.number)
                                          : Rational::from_decimal(tree.digits(number));
}

struct Evaluation {
  std::optional<Rational> value;     ///< missing after a division by zero
  Tree::Index division_by_zero = 0;  ///< then, the division
  /// The first step whose result is not among the allowed values.
  std::optional<Tree::Index> forbidden_step;
};

Evaluation evaluate(const Tree& tree, Values allowed = Values::rational);

/// One line of working.
struct Step {
  Rational left;
  Operator op;
  Rational right;
  Rational result;
};

/// The operations of a tree in the order of evaluation, up to any division by zero.
std::vector<Step> list_steps(const Tree& tree);

/// `8 / (1/3) = 24`
std::string print_step(const Step& step);

}  // namespace make24
