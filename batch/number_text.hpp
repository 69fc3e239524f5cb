// Numbers as JSON writers and spreadsheets spell them, respelled as the grammar reads them. Only
// characters move, so nothing is rounded. A text that is no such number stays as it is.
#pragma once

#include <string>
#include <string_view>

#include "batch/fields.hpp"

namespace make24 {

/// `2.4e1` as `24`
std::string without_exponent(std::string_view text);

/// Also `2,5` as `2.5`, and `1 250` or `1,250.0` without their separators. Throws InputError for
/// `1,250`, which has two readings, unless `mark` or the table's delimiter settles it.
std::string respell_cell(std::string_view cell, DecimalMark mark, char delimiter);

}  // namespace make24
