// The header row of a table, which says where each field is.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "batch/fields.hpp"

namespace make24 {

struct Header {
  char delimiter = ',';
  std::size_t width = 0;
  std::vector<std::optional<std::size_t>> columns;  ///< by field
  std::vector<std::size_t> card_columns;            ///< `card1`, `card2`, ... in that order
  /// Why a table with this header cannot be read, if it cannot.
  std::string problem;

  [[nodiscard]] bool has_cards() const { return columns[kCards] || !card_columns.empty(); }
};

/// Reads any line as if it were a header.
Header read_header(std::string_view line, char delimiter, const FieldNames& names,
                   const ReadOptions& options);

}  // namespace make24
