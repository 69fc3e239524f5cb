// The sheets of a workbook as tables, each under its own header.
#pragma once

#include <memory>

#include "batch/bytes/text_input.hpp"
#include "batch/formats/row_reader.hpp"

namespace make24 {

/// Reads all of `input`, which `is_zip`. Throws InputError if no sheet has a header.
std::unique_ptr<RowReader> open_xlsx(TextInput input, const ReadOptions& options);

}  // namespace make24
