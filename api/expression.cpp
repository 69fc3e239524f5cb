#include "api/expression.hpp"

#include "report/explain.hpp"
#include "support/text/input_error.hpp"
#include "verify/judge_equation.hpp"

namespace make24 {

std::string exact_value(std::string_view expression, const Rules& rules) {
  const Judgement result = calculate(expression, rules);
  if (!result.correct() || !result.value) throw InputError(explain(result));
  return result.value->to_string();
}

std::string minimal_form(std::string_view expression, PrintOptions options, const Rules& rules) {
  const Judgement result = calculate(expression, rules);
  if (result.tree.empty()) throw InputError(explain(result));
  return result.minimal(options);
}

}  // namespace make24
