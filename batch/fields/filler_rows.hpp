// The rows of a table that hold no data: totals, units, and the header once more.
#pragma once

#include "batch/fields/record.hpp"

namespace make24 {

/// A row that holds a hand or a calculation never is one, whatever it is called.
bool is_filler_row(const Record& record);

}  // namespace make24
