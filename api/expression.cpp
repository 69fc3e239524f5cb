#include "api/expression.hpp"

#include "api/wording/explain.hpp"
#include "support/text/input_error.hpp"
#include "verify/judge_equation.hpp"

namespace make24 {

std::string exact_value(std::string_view expression, const Rules& rules) {
  const Judgement result = calculate(expression, rules);
  if (!result.correct() || !result.value) throw InputError(explain(result));
  return result.value->to_string();
}

bool has_minimal_form(const Judgement& result) {
  return result.correct() || (result.verdict >= Verdict::division_by_zero && !result.value);
}

std::string minimal_form(std::string_view expression, PrintOptions options, const Rules& rules) {
  const Judgement result = calculate(expression, rules);
  if (!has_minimal_form(result)) throw InputError(explain(result));
  return result.minimal(options);
}

}  // namespace make24
