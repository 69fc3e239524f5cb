#include "verify/working/truth.hpp"

#include <algorithm>
#include <vector>

#include "eval/evaluate.hpp"

namespace make24 {
namespace {

/// What a value may stand for: all between the bounds, or exactly one number.
struct Leeway {
  Rational low;
  Rational high;

  [[nodiscard]] bool meets(const Leeway& other) const {
    return (low < other.high && other.low < high) || (low == other.low && high == other.high);
  }
};

/// A decimal may have been rounded or cut, so `2.67` is anything between 2.66 and 2.68.
Leeway leeway_of_number(std::string_view text, const Tree& tree, const Node& number) {
  const std::string_view typed = number.span.in(text);
  const std::size_t point = typed.find('.');
  Rational unit = point == std::string_view::npos ? 0 : 1;
  for (std::size_t at = point + 1; !unit.is_zero() && at < typed.size(); ++at) unit = unit / 10;
  return {value_of(tree, number) - unit, value_of(tree, number) + unit};
}

std::optional<Leeway> leeway_of_step(Operator op, const Leeway& left, const Leeway& right) {
  if (op == Operator::divide && right.low.sign() != right.high.sign()) return std::nullopt;
  std::optional<Leeway> result;
  for (const Rational* a : {&left.low, &left.high}) {
    for (const Rational* b : {&right.low, &right.high}) {
      const Outcome corner = apply(op, *a, *b);
      if (!corner) return std::nullopt;
      if (!result) result = {*corner, *corner};
      if (left.low == left.high && right.low == right.high) return result;
      result = {std::min(result->low, *corner), std::max(result->high, *corner)};
    }
  }
  return result;
}

/// Of each part that the side starts with, as `3`, `3*4` and `3*4+5`. Empty if there is no bound.
std::vector<Leeway> leeways_of(std::string_view text, const Tree& tree) {
  std::vector<Leeway> starts;
  std::vector<Leeway> stack;
  starts.reserve(tree.nodes().size());
  stack.reserve(tree.nodes().size());
  for (const Node& node : tree.nodes()) {
    if (node.is_leaf()) {
      stack.push_back(leeway_of_number(text, tree, node));
    } else {
      const Leeway right = stack.back();
      if (is_binary(node.op)) stack.pop_back();
      std::optional<Leeway> result = leeway_of_step(node.op, stack.back(), right);
      if (!result) return {};
      stack.back() = std::move(*result);
    }
    if (stack.size() == 1) starts.push_back(stack.back());
  }
  return starts;
}

bool calculates(const Side& side) {
  return side.tree.count_numbers() > 1 || side.tree.count_extended() > 0;
}

bool divides_by_zero(const Side& side) {
  const std::optional<EvaluationError> error = evaluate(side.tree).error;
  return error && error->kind == ArithmeticError::division_by_zero;
}

/// `100/7 + 3 = 14 + 3`
bool rounds_a_step(const Tree& left, const Tree& right) {
  return std::ranges::any_of(list_steps(left), [&](const Step& step) {
    return !step.result.is_integer() && std::ranges::any_of(right.nodes(), [&](const Node& node) {
      return node.kind == NodeKind::integer && (step.result.abs() - node.integer()).abs() < 1;
    });
  });
}

/// Of two sides whose exact values differ.
Truth truth_of_link(const ReadEquation& equation, std::size_t left, const Rational& target) {
  const std::size_t right = left + 1;
  const std::vector<Leeway> before = leeways_of(equation.text, equation.sides[left].tree);
  const std::vector<Leeway> after = leeways_of(equation.text, equation.sides[right].tree);
  if (before.empty() || after.empty()) return Truth::unknown;

  // The right side may be the same with its numbers rounded, as in `8/3 + 1 = 2.67 + 1`.
  for (const std::size_t exact : {left, std::size_t{0}}) {
    const std::optional<Rational>& value = equation.values[exact];
    if (value && calculates(equation.sides[exact]) && after.back().meets({*value, *value}))
      return Truth::holds;
  }
  const std::size_t result = equation.sides[right].tree.count_numbers() == 1 ? right : left;
  if (equation.sides[result].tree.count_numbers() == 1) {
    const Rational& stated = *equation.values[result];
    const Rational& value = *equation.values[left + right - result];
    if ((result == right ? after : before).back().meets({value, value})) return Truth::holds;
    // `100/7 = 14` may be rounded, or a quotient. But to reach the target is to reach it exactly.
    if (stated.is_integer() && (stated - value).abs() < 1 && stated != target) {
      const Span sign{equation.sides[left].span.end, equation.sides[right].span.begin};
      return sign.in(equation.text).starts_with("≈") ? Truth::holds : Truth::unknown;
    }
  } else if (rounds_a_step(equation.sides[left].tree, equation.sides[right].tree)) {
    return Truth::unknown;
  }
  // Rounded numbers may explain it, or the right side may go on from the left, as in `1+2 = 3*8`.
  const auto fits = [&](const Leeway& start) { return start.meets(before.back()); };
  return std::ranges::any_of(after, fits) ? Truth::unknown : Truth::fails;
}

}  // namespace

Truth truth_of(const ReadEquation& equation, const Rational& target) {
  const auto& [text, sides, values] = equation;
  if (sides.size() < 2 || std::ranges::none_of(sides, calculates)) return Truth::unknown;
  Truth truth = Truth::holds;
  for (std::size_t left = 0; left + 1 < sides.size(); ++left) {
    if (!values[left] || !values[left + 1]) {
      const bool is_false = values[left] ? divides_by_zero(sides[left + 1])
                                         : values[left + 1] && divides_by_zero(sides[left]);
      truth = std::min(truth, is_false ? Truth::fails : Truth::unknown);
    } else if (values[left] != values[left + 1]) {
      truth = std::min(truth, truth_of_link(equation, left, target));
    }
  }
  return truth;
}

bool may_be_unfinished(const ReadEquation& equation, const Rational& target) {
  const std::optional<Rational>& stated = equation.values.back();
  const std::optional<Rational>& value = equation.values.front();
  if (equation.sides.back().tree.count_numbers() > 1 || !stated || !value) return true;
  return stated != target && value->to_decimal().starts_with(stated->to_string());
}

}  // namespace make24
