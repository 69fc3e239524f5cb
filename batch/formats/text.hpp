// Rows such as `3 3 8 8: 8/(3-8/3)  # a comment`. With `ReadOptions::cards`, a line that does not
// start with a hand is all answer.
#pragma once

#include "batch/formats/text_file_reader.hpp"

namespace make24 {

std::unique_ptr<RowReader> open_text(TextInput input, const ReadOptions& options);

/// Whether a line needs no hand at its start, and so any line is a row.
bool takes_bare_lines(const ReadOptions& options);

/// Whether the line reads as a row with a hand of its own.
bool starts_with_puzzle(std::string_view line, const ReadOptions& options);

}  // namespace make24
