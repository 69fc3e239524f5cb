// With only + and -, an expression is no more than a sign for each card: this is subset sum.
#pragma once

#include <optional>
#include <span>

#include "ast/tree.hpp"
#include "eval/rules/rules.hpp"
#include "support/work/budget.hpp"

namespace make24 {

/// The rules have no other operator, and the cards are two or more small whole numbers.
bool is_signed_sum(std::span<const Rational> cards, const Rules& rules, const Limits& limits);

/// A plan with the target's value and as few cards as the rules allow, or nothing if there is none.
/// Its steps may break the rules: see `--values` and `--max-step`. Throws Stopped.
std::optional<Tree> plan_signed_sum(std::span<const Rational> cards, const Rational& target,
                                    const Rules& rules, Meter& meter);

}  // namespace make24
