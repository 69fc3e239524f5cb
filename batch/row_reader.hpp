// Cutting a file of any format into rows. It is all that must be done in order: what is inside the
// rows can be read on many threads.
#pragma once

#include <optional>

#include "batch/csv.hpp"
#include "batch/json_rows.hpp"
#include "batch/layout.hpp"

namespace make24 {

/// Throws InputError, without the file's name, if the file cannot be read.
class RowReader {
 public:
  RowReader(std::unique_ptr<Source> source, std::string_view name, const FieldNames& names,
            const ReadOptions& options);

  /// Passes over empty rows and comments.
  std::optional<Line> next();
  /// Whether the first line of another row, or the end of the file, has come.
  [[nodiscard]] bool ready() const;

  [[nodiscard]] const Layout& layout() const { return layout_; }

 private:
  [[nodiscard]] bool holds_nothing(std::string_view row) const;

  Input input_;
  Layout layout_;
  CsvRows csv_rows_;
  JsonRows json_rows_;
};

}  // namespace make24
