// What a calculation works out to. A text's own arithmetic shows which of its lines belong
// together.
#pragma once

#include <optional>
#include <vector>

#include "eval/evaluate.hpp"
#include "verify/extract/calculations.hpp"

namespace make24::prose {

/// It is empty if the calculation cannot be read, or is longer than any answer.
struct Working {
  std::vector<Rational> numbers;  ///< of its longest side
  std::vector<Step> steps;        ///< of that side, but for its minus signs
  std::optional<Rational> value;
  std::optional<Rational> stated;  ///< what it says that its value is

  [[nodiscard]] bool is_true() const { return value && value == stated; }
};

Working work_out(const Passage& passage, const Calculation& calculation);

}  // namespace make24::prose
