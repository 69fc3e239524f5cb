// What JSON writers and spreadsheets write, respelled as the grammar reads it. Only characters
// move, so nothing is rounded. Any other text stays as it is.
#pragma once

#include <string>
#include <string_view>

#include "batch/read_options.hpp"

namespace make24 {

/// With `to` for each `from`.
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

/// `2.4e1` as `24`
std::string without_exponent(std::string_view text);

/// Also `2,5` as `2.5`, and `1 250` or `1,250.0` without their separators. Throws InputError for
/// `1,250`, which has two readings, unless `mark` or `point_is_decimal` settles it.
std::string respell_cell(std::string_view cell, DecimalMark mark, bool point_is_decimal);

/// Whether a spreadsheet would run the text.
bool starts_formula(std::string_view text);

/// A cell of our own results, without the `'` that guards a formula after a `;` or a line break.
std::string without_inner_guards(std::string_view cell);

/// A cell without what makes it a formula, `=1+2`, or keeps it from being one, `'=1+2` and `="3"`.
std::string_view without_formula_marks(std::string_view cell);

}  // namespace make24
