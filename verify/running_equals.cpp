#include "verify/running_equals.hpp"

#include "eval/evaluate.hpp"
#include "support/text/ascii.hpp"
#include "verify/extract/search.hpp"

namespace make24 {

[[gnu::flatten]] bool may_be_chain(std::string_view equation) {
  std::size_t sign = equation.find('=');
  if (sign == std::string_view::npos) {
    constexpr std::string_view kWide = "＝";
    return equation.find(kWide) != std::string_view::npos;
  }
  while (++sign < equation.size()) {
    if (equation[sign] != ' ' && !is_digit(equation[sign]))
      return !equation.substr(sign).starts_with("(left");
  }
  return false;
}

Chain read_chain(std::string_view equation, const Dialect& dialect) {
  const Parsed<Equation> parsed = parse_equation(equation, dialect);
  const Equation& sides = parsed.value;
  const auto calculates = [&](const Side& side) {
    return side.tree.count_numbers() > 1 || (dialect.extended && side.tree.count_extended() > 0);
  };
  if (parsed.error || sides.size() > kLargestHand || !calculates(sides.front())) return {};
  // An operator that is refused anyway has no value to carry on from.
  const auto value_of_side = [&](const Side& side) {
    return dialect.extended || side.tree.count_extended() == 0 ? evaluate(side.tree).value
                                                               : std::nullopt;
  };
  Chain chain;
  for (std::size_t at = 0; at < sides.size(); ++at) {
    const Span side = prose::trimmed(equation, sides[at].span);
    const bool is_step = calculates(sides[at]);
    if (at + 1 == sides.size()) {
      if (is_step) chain.steps.push_back(side);
      break;
    }
    const Side& next = sides[at + 1];
    const Node& first = next.tree.nodes().front();
    const std::optional<Rational> value = value_of_side(sides[at]);
    // The last result may be miscalculated, or a fraction.
    const bool is_end =
        at + 2 == sides.size() && (next.tree.count_numbers() == 1 ||
                                   (value && !value->is_integer() && value_of_side(next) == value));
    if (is_end) {
      if (is_step) chain.steps.push_back({side.begin, prose::trimmed(equation, next.span).end});
      if (!is_step && value_of_side(next) != value) return {};
      break;
    }
    if (first.span.begin != next.span.begin || value != value_of(next.tree, first)) return {};
    if (is_step) chain.steps.push_back({side.begin, first.span.end});
    if (!chain.running && value_of_side(next) != value) {
      chain.running = {side, prose::trimmed(equation, next.span)};
    }
  }
  return chain.steps.size() < 2 ? Chain{} : chain;
}

std::optional<RunningEquals> split_running_equals(Answer& answer, const Dialect& dialect) {
  std::optional<RunningEquals> first;
  std::vector<Span> split;
  split.reserve(answer.steps.size());
  for (const Span part : answer.steps) {
    const std::string_view text = part.in(answer.text);
    const Chain chain = may_be_chain(text) ? read_chain(text, dialect) : Chain{};
    if (!chain.running) {
      split.push_back(part);
      continue;
    }
    for (const Span step : chain.steps) split.push_back(step.shifted(part.begin));
    if (!first)
      first = {chain.running->left.shifted(part.begin), chain.running->right.shifted(part.begin)};
  }
  answer.steps = std::move(split);
  return first;
}

}  // namespace make24
