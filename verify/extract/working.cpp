#include "verify/extract/working.hpp"

#include "ast/hand.hpp"
#include "grammar/parse.hpp"

namespace make24::prose {

Working work_out(const Passage& passage, const Calculation& calculation) {
  // No answer to any hand needs more, and the bounds keep every comparison cheap.
  constexpr int kMostTokens = 8 * kLargestHand;
  constexpr std::size_t kMostBytes = 2048;
  Working working;
  if (calculation.run.size() > kMostTokens) return working;
  Excerpt excerpt;
  passage.write(calculation, calculation.run, excerpt);
  if (excerpt.size() > kMostBytes) return working;
  // The same text gives the same answer whatever the faces count.
  Dialect dialect = passage.dialect;
  dialect.faces.reset();
  const Parsed<Equation> parsed = parse_equation(excerpt.text, dialect);
  if (parsed.error) return working;

  // An operator that the game refuses anyway is not worth the time that it could take.
  const auto is_allowed = [&](const Tree& tree) {
    return dialect.extended || tree.count_extended() == 0;
  };
  const Equation& sides = parsed.value;
  const Side& work = longest_side(sides, dialect);
  working.numbers.reserve(work.tree.count_numbers());
  for (const Node& node : work.tree.nodes()) {
    if (node.is_leaf()) working.numbers.push_back(value_of(work.tree, node));
  }
  if (is_allowed(work.tree)) {
    working.steps = list_steps(work.tree);
    std::erase_if(working.steps, [](const Step& step) { return step.op == Operator::negate; });
    working.value = evaluate(work.tree).value;
  }
  const Tree& claim = (&work == &sides.back() ? sides.front() : sides.back()).tree;
  if (sides.size() > 1 && is_allowed(claim)) working.stated = evaluate(claim).value;
  return working;
}

}  // namespace make24::prose
