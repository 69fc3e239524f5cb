// CSV and TSV: cutting a file into rows and a row into cells.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "batch/bytes/text_input.hpp"

namespace make24 {

/// Quoted line breaks stay inside a row. A quote that is never closed spoils only its own line.
class CsvRows {
 public:
  explicit CsvRows(char delimiter) : delimiter_(delimiter) {}
  /// Where the row that starts at `begin` ends in the view, which is filled until it does.
  std::size_t row_end(TextInput& input, std::size_t begin = 0);

 private:
  char delimiter_;
  /// Lines before this have been searched in vain for the end of a quote, and are not again.
  std::uint64_t searched_until_ = 0;
};

class CsvCells {
 public:
  static constexpr std::size_t kMostCells = 16'384;  // as in Excel

  /// Returns false if a quote is not closed. What lies past `kMostCells` stays in one last cell.
  bool split(std::string_view row, char delimiter);
  /// Without quotes and outer space. Valid while the row is, until the next split.
  [[nodiscard]] const std::vector<std::string_view>& cells() const { return cells_; }
  [[nodiscard]] bool are_empty() const;
  /// Empty past the end of a short row.
  [[nodiscard]] std::string_view at(std::size_t column) const {
    return column < cells_.size() ? cells_[column] : std::string_view();
  }

 private:
  std::string_view undouble_quotes(std::string_view text);

  std::vector<std::string_view> cells_;
  std::string storage_;
};

}  // namespace make24
