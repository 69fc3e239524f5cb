#include "api/report.hpp"

#include "eval/input_error.hpp"
#include "verify/judge_equation.hpp"

namespace make24 {

Report report_of(Judgement&& judgement) {
  return {.verdict = judgement.verdict,
          .answer = std::move(judgement.answer),
          .minimal = judgement.minimal(),
          .value = judgement.value ? std::optional(judgement.value->to_string()) : std::nullopt,
          .message = std::move(judgement.message)};
}

std::string exact_value(std::string_view expression) {
  const Judgement result = calculate(expression);
  if (!result.correct() || !result.value) throw InputError(result.message);
  return result.value->to_string();
}

std::string minimal_form(std::string_view expression, PrintOptions options) {
  const Judgement result = calculate(expression);
  if (result.tree.empty()) throw InputError(result.message);
  return print(result.tree, options);
}

}  // namespace make24
