// Whether the values on the table can still make the target.
#pragma once

#include "solver/solve.hpp"
#include "verify/position.hpp"
#include "verify/writing.hpp"

namespace make24 {

struct WayOn {
  std::optional<bool> exists;  ///< empty if the search was stopped before it knew
  Layout numbers;
  Tree plan;  ///< its holes are positions in `numbers`
};

/// The solver would join any digits, but a step's result is no card. So the numbers are written
/// here, and it combines them.
WayOn find_way_on(std::span<const Position::Entry> table, const Rational& target,
                  const Rules& rules, const Limits& limits);

}  // namespace make24
