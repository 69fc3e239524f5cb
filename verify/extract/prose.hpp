// Recognising answers in running text. Each function takes time in proportion to its text.
#pragma once

#include <cstdint>
#include <string_view>

namespace make24 {

/// Whether `text` says that the puzzle has no solution, and holds no calculation.
bool claims_no_solution(std::string_view text);

/// Whether `text` says anywhere that something has no solution or cannot be done.
bool holds_denial(std::string_view text);

/// Whether `text` has an operator between two operands.
bool holds_calculation(std::string_view text);

/// Whether `text` has a digit, a bracket or an operator other than `x`.
bool holds_symbol(std::string_view text);

bool holds_equals_sign(std::string_view text);

struct LineReading {
  /// The tokens of the language that end the line, if they fill it or follow a lead-in such as
  /// `Step 1:` or `the expression is`. They need not make a valid expression.
  std::string_view math;
  std::size_t words = 0;
  bool has_separator = false;  ///< a `;` stands in `math`
};

/// Whether a leading `- ` or `1. ` marks an item of a list, or is a minus sign or a slip.
enum class Bullets : std::uint8_t { none, skip };

LineReading read_line(std::string_view line, Bullets bullets);

/// Takes the text up to the first `;` from `math`, and the `;`.
std::string_view take_step(std::string_view& math);

}  // namespace make24
