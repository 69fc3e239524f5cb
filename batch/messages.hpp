// What this layer has to say. The lists stand apart from the code, so that report/messages can word
// them in a build that has none of this layer's libraries.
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
  unsupported_compression,
  binary,
  endless_row,
  unclosed_array,
  no_header,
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
  unknown_encoding,
  incomplete_json,
  damaged_json,
  single_quotes,
  not_an_object,
  unclosed_quote,
  too_many_cells,
  no_hand,
  not_one_card,
  item_not_one_card,
  empty_card,
  two_readings,
};

/// Why a field cannot be found.
enum class FieldError : std::uint8_t {
  named_twice,
  two_for_cards,
  two_for_target,
  two_for_answer,
  cards_and_columns,
  no_such_field,
  no_cards,
  no_cards_to_solve,
  no_answer,
};

enum class FileOptionError : std::uint8_t { empty_name, empty_item };

/// What was assumed, or had no effect.
enum class RunNote : std::uint8_t {
  guessed_encoding,
  encoding_unused,
  decimal_mark_unused,
  field_unused,
  cards_unused,
  target_unused,
  all_unused,
  dealing_unused,
  stopped,
  type_rows,
};

}  // namespace make24
