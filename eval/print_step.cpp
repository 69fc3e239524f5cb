#include "eval/print_step.hpp"

namespace make24 {
namespace {

std::string print_value(const Rational& value, Style style) {
  const std::string sign(value.sign() < 0 ? symbol_of(Operator::negate, style) : "");
  if (style != Style::latex || value.is_integer()) return sign + value.abs().to_string();
  return sign + "\\frac{" + value.numerator().abs().to_string() + "}{" +
         value.denominator().to_string() + '}';
}

std::string print_operand(const Rational& value, const std::string& digits, Style style) {
  if (!digits.empty()) return digits;
  const bool bare = value.sign() >= 0 && (value.is_integer() || style == Style::latex);
  return bare ? print_value(value, style) : '(' + print_value(value, style) + ')';
}

/// The printer knows how each style writes a power, a root and a factorial.
std::string print_extended(const Step& step, Style style) {
  Tree tree;
  const auto push = [&](const Rational& value, const std::string& digits) {
    const std::optional<Card> card = digits.empty() ? value.to_card() : std::nullopt;
    card ? tree.push_card(*card) : tree.push_decimal(print_operand(value, digits, Style::plain));
  };
  push(step.left, step.left_digits);
  if (is_binary(step.op)) push(step.right, step.right_digits);
  tree.push_operation(step.op);
  return print(tree, {style == Style::unicode || style == Style::latex ? style : Style::plain});
}

std::string print_working(const Step& step, Style style) {
  if (is_extended(step.op)) return print_extended(step, style);
  const std::string symbol(symbol_of(step.op, style));
  if (step.op == Operator::negate) {
    return symbol + '(' +
           (step.left_digits.empty() ? print_value(step.left, style) : step.left_digits) + ')';
  }
  return print_operand(step.left, step.left_digits, style) + ' ' + symbol + ' ' +
         print_operand(step.right, step.right_digits, style);
}

}  // namespace

std::string print_step(const Step& step, Style style) {
  return print_working(step, style) + " = " + print_value(step.result, style);
}

}  // namespace make24
