// How much a step asks of someone who works in their head. docs/difficulty.md gives the reasons.
#pragma once

#include <cstdint>

#include "ast/tree.hpp"
#include "eval/rules/puzzle.hpp"

namespace make24 {

/// Costs are whole numbers, so that they rank alike on every platform.
class MentalCost {
 public:
  /// The puzzle sets the scale: 500 is far out of the way to 24, and on the way to 952.
  explicit MentalCost(const Puzzle& puzzle);

  [[nodiscard]] std::uint32_t of_step(const Rational& left, Operator op, const Rational& right,
                                      const Rational& result) const;

  /// The sum over a solution's steps.
  [[nodiscard]] std::uint32_t of_solution(const Tree& tree) const;

 private:
  std::uint64_t comfortable_;  ///< the largest result that is no detour
};

}  // namespace make24
