// The grouping in which a solution is shown.
#pragma once

#include "ast/tree.hpp"
#include "rules/rules.hpp"

namespace make24 {

/// The tree as its minimal form reads: `1 + (2 - 3)` becomes `(1 + 2) - 3`. It stays as it is where
/// that could break the rules: under `Values::whole`, `0 + (0 + 3)` is a solution and `0 + 0 + 3`
/// is not. The operators must be the basic four.
Tree regroup(const Tree& solution, const Rules& rules);

}  // namespace make24
