// What there is to say of workbooks and of a table's layout.
#pragma once

#include <cstdint>

namespace make24 {

enum class WorkbookError : std::uint8_t {
  too_large,
  too_many_rows,
  too_many_cells,
  damaged_zip,
  damaged_part,
  missing_part,
  encrypted,
  other_zip,
  open_document,
  became_date,
  packed_in_browser,
  no_room,
};

enum class TableNote : std::uint8_t {
  title,
  sheets_read,
  sheet_passed_over,
  sheet_hidden,
  in_sheet,
  long_header,
  bad_delimiter,
};

}  // namespace make24
