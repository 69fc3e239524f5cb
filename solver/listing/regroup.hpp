// The grouping in which a solution is shown.
#pragma once

#include "ast/tree.hpp"
#include "eval/rules/rules.hpp"

namespace make24 {

/// The tree as its minimal form reads: `1 + (2 - 3)` becomes `(1 + 2) - 3`. It stays as it is where
/// that could break the rules: under `Values::whole`, `0 + (0 + 3)` is a solution and `0 + 0 + 3`
/// is not.
Tree regroup(const Tree& solution, const Rules& rules);

/// Whether a sum or product may obey the rules in only some odd grouping. Under a largest step,
/// `a - c + b` may where `a + b - c` does not; under whole values, so may `1/2 + 1/2 + (1/3 +
/// 2/3)`.
inline bool needs_every_grouping(const Hand& cards, const Rules& rules) {
  return rules.max_step || (rules.values != Values::rational && !is_whole(cards));
}

}  // namespace make24
