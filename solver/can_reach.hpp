// Whether some values can make a target, where nobody needs to know how.
#pragma once

#include <optional>
#include <span>

#include "eval/rules/rules.hpp"
#include "support/work/limits.hpp"

namespace make24 {

/// As `reach`, and far quicker for up to three small values under the classic rules. Empty if the
/// search was stopped before it knew.
std::optional<bool> can_reach(std::span<const Rational> values, const Rational& target,
                              const Rules& rules, const Limits& limits = {});

}  // namespace make24
