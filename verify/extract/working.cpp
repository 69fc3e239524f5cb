#include "verify/extract/working.hpp"

#include <algorithm>

#include "ast/hand.hpp"
#include "grammar/parse.hpp"

namespace make24::prose {
namespace {

/// No answer to any hand needs more, and the bounds keep every comparison cheap.
constexpr std::size_t kMostTokens = 8 * kLargestHand;
constexpr std::size_t kMostBytes = 2048;

bool holds(const std::vector<Rational>& values, const Rational& value) {
  return std::ranges::find(values, value) != values.end();
}

/// A value may be written as a fraction, so its two terms turn up with it.
void add_with_terms(std::vector<Rational>& values, const std::optional<Rational>& value) {
  if (!value) return;
  const Rational size = value->abs();
  values.push_back(size);
  if (!size.is_integer()) values.insert(values.end(), {size.numerator(), size.denominator()});
}

/// In a game of the four operators, any other is refused and so gives nothing to go on from.
bool is_worked(const Tree& tree, const Dialect& dialect) {
  return dialect.extended || tree.count_extended() == 0;
}

std::vector<Step> steps_of(const Tree& tree, const Dialect& dialect) {
  std::vector<Step> steps = list_steps(tree);
  if (dialect.extended) return steps;
  steps.erase(std::ranges::find_if(steps, is_extended, &Step::op), steps.end());
  std::erase_if(steps, [](const Step& step) { return step.op == Operator::negate; });
  return steps;
}

}  // namespace

bool Arithmetic::is_one_operation_on_fractions() const {
  const auto writes_fraction = [](const Step& step) {
    return step.op == Operator::divide && !step.result.is_integer() &&
           step.result.numerator() == step.left;
  };
  return !steps.empty() && std::all_of(steps.begin(), steps.end() - 1, writes_fraction);
}

bool Arithmetic::mentions(const Rational& operand) const {
  const Rational size = operand.abs();
  if (holds(numbers, size)) return true;
  const auto is_fraction = [&](const Rational& top, const Rational& bottom) {
    return top == size.numerator() && bottom == size.denominator();
  };
  const auto divides_to_it = [&](const Step& step) {
    return step.op == Operator::divide && step.result.abs() == size;
  };
  return !size.is_integer() && (std::ranges::adjacent_find(numbers, is_fraction) != numbers.end() ||
                                std::ranges::any_of(steps, divides_to_it));
}

bool Arithmetic::uses(const Arithmetic& earlier) const {
  return (earlier.stated && mentions(*earlier.stated)) ||
         (earlier.value && mentions(*earlier.value));
}

bool Arithmetic::restates(const Arithmetic& part) const {
  if (part.steps.empty()) return false;
  const Step& last = part.steps.back();
  // `8/3` is also how the result of that step is written, and so is `-4`.
  if (last.op == Operator::negate) return false;
  if (last.op == Operator::divide && !last.result.is_integer() &&
      last.result.numerator() == last.left)
    return false;
  const auto is_last = [&](const Step& step) {
    const bool swapped =
        traits(step.op).commutative && step.left == last.right && step.right == last.left;
    return step.op == last.op && (swapped || (step.left == last.left && step.right == last.right));
  };
  return std::ranges::any_of(steps, is_last) ||
         (last.result.is_integer() && std::ranges::is_permutation(numbers, part.numbers));
}

Arithmetic arithmetic_of(const Passage& passage, Run run) {
  Arithmetic arithmetic;
  if (run.size() == 0 || run.size() > kMostTokens) return arithmetic;
  Excerpt excerpt;
  passage.write(run, excerpt);
  if (excerpt.size() > kMostBytes) return arithmetic;
  // The same text gives the same answer whatever the faces count.
  Dialect dialect = passage.dialect;
  dialect.faces.reset();
  const Parsed<Equation> parsed = parse_equation(excerpt.text, dialect);
  if (parsed.error) return arithmetic;

  const Equation& sides = parsed.value;
  const Side& work = longest_side(sides, dialect);
  arithmetic.numbers.reserve(work.tree.count_numbers());
  for (const Node& node : work.tree.nodes()) {
    if (node.is_leaf()) arithmetic.numbers.push_back(value_of(work.tree, node));
  }
  arithmetic.steps = steps_of(work.tree, dialect);
  if (is_worked(work.tree, dialect)) arithmetic.value = evaluate(work.tree).value;
  const Tree& claim = (&work == &sides.back() ? sides.front() : sides.back()).tree;
  if (sides.size() > 1 && is_worked(claim, dialect)) arithmetic.stated = evaluate(claim).value;
  return arithmetic;
}

bool works_out(std::span<const Arithmetic> later, std::span<const Arithmetic> whole) {
  std::vector<Rational> known;
  for (const Arithmetic& part : whole) {
    known.insert(known.end(), part.numbers.begin(), part.numbers.end());
    for (const Step& step : part.steps) add_with_terms(known, step.result);
  }
  for (const Arithmetic& step : later) {
    const auto is_known = [&](const Rational& number) { return holds(known, number); };
    if (step.numbers.empty() || !std::ranges::all_of(step.numbers, is_known)) return false;
    add_with_terms(known, step.result());
  }
  return true;
}

}  // namespace make24::prose
