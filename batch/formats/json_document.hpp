// JSON that is not a row to a line: an array, a run of objects, or the rows that lie inside a
// document at `ReadOptions::rows_path`. It is never held whole.
#pragma once

#include "batch/formats/text_file_reader.hpp"

namespace make24 {

std::unique_ptr<RowReader> open_json_document(TextInput input, const ReadOptions& options);

/// Whether what starts at `begin` in the view is good JSON that goes on past its line. A row of
/// JSON Lines that was cut short is not.
bool is_json_over_lines(TextInput& input, std::size_t begin);

}  // namespace make24
