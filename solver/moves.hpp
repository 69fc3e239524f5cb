// One step of a search: forward from two values, or backward from a goal.
#pragma once

#include <cstdint>

#include "ast/tree.hpp"
#include "eval/rules.hpp"
#include "solver/fraction.hpp"

namespace make24 {

/// Where the known operand may stand, or stands.
enum class Position : std::uint8_t { left, right, either };

struct Move {
  Operator op;
  Position known;  ///< `either` only for `+` and `*`
};

/// What it costs to try the operators on one pair of values; see `Limits::effort`.
template <typename Number>
inline constexpr std::uint64_t kEffortPerPair = std::is_same_v<Number, Fraction> ? 5 : 100;

/// Calls `visit(result, move)` for each allowed step on `known` and `other`, until it returns true.
template <typename Number, typename Visitor>
inline bool forward(const Rules& rules, const Number& known, Position position, const Number& other,
                    Visitor&& visit) {
  using enum Operator;
  const auto offer = [&](Number result, Move move) {
    return admit(rules.values, result) && visit(result, move);
  };
  const OperatorSet ops = rules.operators;
  const bool left = position != Position::right;
  const bool right = position != Position::left;
  return (ops.contains(multiply) && offer(known * other, {multiply, position})) ||
         (ops.contains(add) && offer(known + other, {add, position})) ||
         (ops.contains(subtract) && ((right && offer(other - known, {subtract, Position::right})) ||
                                     (left && offer(known - other, {subtract, Position::left})))) ||
         (ops.contains(divide) &&
          ((right && !known.is_zero() && offer(other / known, {divide, Position::right})) ||
           (left && !other.is_zero() && offer(known / other, {divide, Position::left}))));
}

/// Calls `visit(need, move)` for each value of the other operand that gives `goal`, until it
/// returns true.
///
/// Zero is special: `0 * x` and `0 / x` are 0 for endlessly many x, and only x = 0 is offered. That
/// loses no solvable goal, because the zero can as well swallow the cards of x one at a time.
template <typename Number, typename Visitor>
inline bool backward(const Rules& rules, const Number& known, Position position, const Number& goal,
                     Visitor&& visit) {
  using enum Operator;
  const OperatorSet ops = rules.operators;
  const bool left = position != Position::right;
  const bool right = position != Position::left;
  const bool zero = known.is_zero();
  return (ops.contains(multiply) && (!zero || goal.is_zero()) &&
          visit(zero ? goal : goal / known, Move{multiply, position})) ||
         (ops.contains(add) && visit(goal - known, Move{add, position})) ||
         (ops.contains(subtract) &&
          ((right && visit(goal + known, Move{subtract, Position::right})) ||
           (left && visit(known - goal, Move{subtract, Position::left})))) ||
         (ops.contains(divide) && !zero &&
          ((right && visit(goal * known, Move{divide, Position::right})) ||
           (left && !goal.is_zero() && visit(known / goal, Move{divide, Position::left}))));
}

/// The tree of a move on two subtrees.
inline Tree join(Move move, Tree known, Tree other) {
  if (move.known == Position::left) return {std::move(known), move.op, other};
  return {std::move(other), move.op, known};
}

}  // namespace make24
