// A row as every format gives it: names and values.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "batch/fields/field_value.hpp"
#include "verify/fault.hpp"

namespace make24 {

struct Record {
  enum class Naming : std::uint8_t {
    none,    ///< there are two values, the puzzle and the answer
    own,     ///< each row has its own names, as in JSON
    header,  ///< every row has the same, and its texts are spelled as in a spreadsheet
    joined,  ///< each row has its own, and its plain texts are spelled as in a spreadsheet
  };

  Naming naming = Naming::own;
  std::vector<std::string_view> names;
  std::vector<FieldValue> values;
  bool point_is_decimal = false;  ///< the format settles that `1.250` is not 1250
  /// Why the row is of no use. The values before the damage are still there.
  std::optional<fault::Unread> refusal;

  // Only a workbook has these.
  std::string_view sheet;  ///< its name, if several are read; each has a header of its own
  std::vector<std::pair<std::size_t, std::string_view>> formulas;  ///< by column, with their `=`
  std::vector<std::size_t> dates;  ///< the columns that hold a date or a time
};

}  // namespace make24
