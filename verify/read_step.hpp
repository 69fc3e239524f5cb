// Telling a step's operands from its operators. In `3 - 8/3`, the last part is one operand if 8/3
// is on the table, and otherwise a division of two.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "ast/tree.hpp"
#include "eval/rules/rules.hpp"

namespace make24 {

struct Operand {
  Rational value;
  Span span;
  std::string digits;  ///< if it may also be written with cards that are on the table
};

struct StepReading {
  std::vector<Operand> operands;  ///< from left to right
  Tree shape;                     ///< its holes stand for `operands`; see `substitute`
};

/// How many times a value is on the table.
using CountOnTable = std::function<std::size_t(const Rational&)>;

/// `step` was parsed from `text`. Recurses, so the caller checks `is_short_step` first.
StepReading read_step(const Tree& step, std::string_view text, const Rules& rules,
                      const CountOnTable& count_on_table);

/// Whether any hand could need as many numbers and operators.
bool is_short_step(const Tree& step);

}  // namespace make24
