// Getting back what was typed into a cell, which a spreadsheet may have worked out or changed.
#pragma once

#include "batch/fields/record.hpp"

namespace make24 {

/// Throws InputError if the cell holds a date, which is what a spreadsheet makes of `8/3`.
void refuse_date(const Record& record, std::size_t column);

/// The cell's formula if it has one, and else its value. Throws InputError for a date.
FieldValue typed_answer(const Record& record, std::size_t column);

}  // namespace make24
