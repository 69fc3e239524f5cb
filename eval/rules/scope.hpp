// What "no solution" covers.
#pragma once

#include <cstdint>

#include "eval/rules/rules.hpp"

namespace make24 {

/// How rules keep a search from steps that their operators could give. 2, 8 and 50 make 14 as
/// `√2 * (√8 + √50)`, but with no rational steps, so a bare "no solution" would claim too much.
struct Scope {
  bool rational_only = false;  ///< a root or a power might have given an irrational step
  std::int64_t max_step = 0;   ///< the bound on a step's numerator and denominator, or 0

  [[nodiscard]] bool is_narrowed() const { return rational_only || max_step != 0; }
};

inline Scope scope_of(const Rules& rules) {
  const StepRule steps = rules.steps();
  const bool takes_roots = rules.allows(Extra::sqrt) || rules.allows(Extra::power);
  return {takes_roots && allows_fractions(steps.values), steps.max_step.value_or(0)};
}

}  // namespace make24
