// One step of a search: forward from two values, or backward from a goal.
#pragma once

#include <cstdint>

#include "ast/tree.hpp"
#include "eval/rules/rules.hpp"
#include "solver/classic/step_check.hpp"
#include "support/work/flow.hpp"

namespace make24 {

/// Where the known operand may stand, or stands.
enum class KnownSide : std::uint8_t { left, right, either };

struct Join {
  Operator op;
  KnownSide known;  ///< `either` only for `+` and `*`
};

/// The part of the rules that one step must obey.
struct MoveRules {
  explicit MoveRules(const Rules& rules) : operators(rules.operators), steps(rules.steps()) {}

  OperatorSet operators;
  StepCheck steps;
};

/// What it costs to try the operators on one pair of values; see `Limits::effort`.
template <typename Number>
inline constexpr std::uint64_t kEffortPerPair = std::is_same_v<Number, Fraction> ? 5 : 100;

/// Calls `visit(result, move)` for each allowed step on `known` and `other`.
template <typename Number, typename Visitor>
[[gnu::always_inline]] inline Flow forward(const MoveRules& rules, const Number& known,
                                           KnownSide position, const Number& other,
                                           Visitor&& visit) {
  using enum Operator;
  const auto offer = [&](Number result, Join move) {
    return rules.steps.admit(result) && stops(visit(result, move));
  };
  const OperatorSet ops = rules.operators;
  const bool left = position != KnownSide::right;
  const bool right = position != KnownSide::left;
  return stop_if(
      (ops.contains(multiply) && offer(known * other, {multiply, position})) ||
      (ops.contains(add) && offer(known + other, {add, position})) ||
      (ops.contains(subtract) && ((right && offer(other - known, {subtract, KnownSide::right})) ||
                                  (left && offer(known - other, {subtract, KnownSide::left})))) ||
      (ops.contains(divide) &&
       ((right && !known.is_zero() && offer(other / known, {divide, KnownSide::right})) ||
        (left && !other.is_zero() && offer(known / other, {divide, KnownSide::left})))));
}

/// Calls `visit(need, move)` for each value of the other operand that gives `goal`.
///
/// Zero is special: `0 * x` and `0 / x` are 0 for endlessly many x, and only x = 0 is offered. That
/// loses no solvable goal, because the zero can as well swallow the cards of x one at a time.
template <typename Number, typename Visitor>
inline Flow backward(OperatorSet ops, const Number& known, KnownSide position, const Number& goal,
                     Visitor&& visit) {
  using enum Operator;
  const bool left = position != KnownSide::right;
  const bool right = position != KnownSide::left;
  const auto offer = [&](const Number& need, Join move) __attribute__((always_inline)) {
    return stops(visit(need, move));
  };
  const bool zero = known.is_zero();
  return stop_if(
      (ops.contains(multiply) && (!zero || goal.is_zero()) &&
       offer(zero ? goal : goal / known, {multiply, position})) ||
      (ops.contains(add) && offer(goal - known, {add, position})) ||
      (ops.contains(subtract) && ((right && offer(goal + known, {subtract, KnownSide::right})) ||
                                  (left && offer(known - goal, {subtract, KnownSide::left})))) ||
      (ops.contains(divide) && !zero &&
       ((right && offer(goal * known, {divide, KnownSide::right})) ||
        (left && !goal.is_zero() && offer(known / goal, {divide, KnownSide::left})))));
}

/// The tree of a move on two subtrees.
inline Tree join(Join move, Tree known, Tree other) {
  if (move.known == KnownSide::left) return {std::move(known), move.op, other};
  return {std::move(other), move.op, known};
}

}  // namespace make24
