// What there is to say of files, their rows, and the layout of a table.
#pragma once

#include <cstdint>

namespace make24 {

/// Why a file cannot be read to its end, or cannot be written.
enum class FileError : std::uint8_t {
  cannot_open,
  cannot_read,
  unknown_encoding,
  truncated,
  damaged,
  zip,
  xls,
  parquet,
  arrow,
  bzip2,
  large_window,
  not_utf8,
  not_in_encoding,
  not_as_marked,
  only_utf8,
  endless_row,
  endless_gap,
  unclosed_array,
  damaged_document,
  no_rows_there,
  columns_change,
  nothing_to_join,
  repeated_key,
  no_header,
  two_formats,
  index_without_header,
  no_rows,
  no_answers,
  unknown_field,
  no_labels,
  cannot_write,
  output_is_input,
  would_overwrite_input,
  would_overwrite_other,
};

/// Why a row cannot be read.
enum class RowError : std::uint8_t {
  too_long,
  too_deep,
  too_many_fields,
  incomplete_json,
  damaged_json,
  single_quotes,
  not_an_object,
  only_text,
  unclosed_quote,
  too_many_cells,
  no_hand,
  not_one_card,
  item_not_one_card,
  empty_card,
  two_readings,
};

enum class WorkbookError : std::uint8_t {
  too_large,
  too_many_cells,
  damaged_zip,
  damaged_part,
  missing_part,
  encrypted,
  other_zip,
  became_date,
  packed_in_browser,
  no_room,
  no_library,
};

enum class TableNote : std::uint8_t {
  title,
  sheets_read,
  sheet_passed_over,
  sheet_hidden,
  sheet_unread,
  in_sheet,
  long_header,
  bad_delimiter,
  two_delimiters,
};

}  // namespace make24
