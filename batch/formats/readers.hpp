// The reader of each format but CSV. `options` must outlive it.
#pragma once

#include "batch/formats/text_file_reader.hpp"

namespace make24 {

/// Rows such as `3 3 8 8: 8/(3-8/3)  # a comment`.
std::unique_ptr<RowReader> open_text(TextInput input, const ReadOptions& options);
/// Whether the line reads as a row with a hand of its own.
bool starts_with_puzzle(std::string_view line, const ReadOptions& options);
/// Whether a line needs no hand at its start, and so any line is a row.
bool takes_bare_lines(const ReadOptions& options);

std::unique_ptr<RowReader> open_json_lines(TextInput input, const ReadOptions& options);
/// With `columns`, a row may be a list too, whose items have those names and then their positions.
std::unique_ptr<RecordParser> json_parser(const ReadOptions& options,
                                          const std::vector<std::string>* columns);

/// An array, a run of objects, or the rows at `ReadOptions::rows_path`. It is never held whole.
std::unique_ptr<RowReader> open_json_document(TextInput input, const ReadOptions& options);
/// Whether what starts at `begin` in the view is good JSON that goes on past its line. A row of
/// JSON Lines that was cut short is not.
bool is_json_over_lines(TextInput& input, std::size_t begin);

/// Reads all of `input`, which `is_zip`. Throws InputError if no sheet has a header.
std::unique_ptr<RowReader> open_xlsx(TextInput input, const ReadOptions& options);

}  // namespace make24
