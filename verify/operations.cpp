#include "verify/operations.hpp"

#include <algorithm>
#include <boost/container/small_vector.hpp>

#include "support/text/utf8.hpp"

namespace make24 {
namespace {

/// An operand, and the signs that the step will put on it.
struct SignedOperand {
  Operand operand;
  std::span<const Node> signs;
};

/// 1 where a bracket opens, -1 where one closes, and 0 elsewhere.
int bracket_at(std::string_view text, std::size_t at) {
  constexpr std::u32string_view kPairs = U"()[]{}（）［］｛｝【】";
  if (const char c = text[at]; c >= '*' && c <= '9') return 0;
  const std::size_t place = kPairs.find(first_code_point(text.substr(at)).value);
  if (place == std::u32string_view::npos) return 0;
  return place % 2 == 0 ? 1 : -1;
}

/// Brackets leave no node, so from its first number to its last `(1+2)*3` is only `1+2)*3`.
Span with_brackets(Span span, std::string_view text) {
  constexpr std::string_view kLeft = "\\left";
  int depth = 0;
  int lowest = 0;
  for (std::size_t at = span.begin; at < span.end; ++at) {
    lowest = std::min(lowest, depth += bracket_at(text, at));
  }
  for (int unclosed = depth - lowest; unclosed > 0 && span.end < text.size();) {
    unclosed += bracket_at(text, span.end);
    span.end += static_cast<std::uint32_t>(first_code_point(text.substr(span.end)).length);
  }
  while (lowest < 0 && span.begin > 0) lowest += bracket_at(text, --span.begin);
  if (text.substr(0, span.begin).ends_with(kLeft)) span.begin -= std::uint32_t{kLeft.size()};
  return span;
}

}  // namespace

void each_operation(const StepReading& expression, std::string_view text,
                    const OperationVisitor& visit) {
  const auto is_sign = [](const Node& node) { return node.is(Operator::negate); };
  boost::container::small_vector<SignedOperand, 8> stack;
  StepReading step;
  for (std::span<const Node> rest = expression.shape.nodes(); !rest.empty();) {
    const Node& node = rest.front();
    const std::span<const Node> signs(rest.begin() + 1,
                                      std::find_if_not(rest.begin() + 1, rest.end(), is_sign));
    rest = rest.subspan(1 + signs.size());
    if (node.is_leaf()) {
      stack.push_back({expression.operands[node.hole()], signs});
      continue;
    }
    Span span = node.span;
    const auto add = [&](std::span<const Node> operations) {
      for (const Node& each : operations) {
        step.shape.push_operation(each.op, each.span);
        span = hull(span, each.span);
      }
    };
    const std::size_t arity = is_binary(node.op) ? 2 : 1;
    step.operands.clear();
    step.shape = {};
    for (const SignedOperand& each : std::span(stack.data(), stack.size()).last(arity)) {
      step.shape.push_hole(step.operands.size());
      step.operands.push_back(each.operand);
      span = hull(span, each.operand.span);
      add(each.signs);
    }
    add({&node, 1 + signs.size()});
    span = with_brackets(span, text);
    const auto root = static_cast<Tree::Index>(expression.shape.root() - rest.size());
    std::optional<Rational> result = visit(step, root, span);
    if (!result) return;
    if (arity == 2) stack.pop_back();
    stack.back() = {{std::move(*result), span}};
  }
}

}  // namespace make24
