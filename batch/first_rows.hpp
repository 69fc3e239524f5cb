// The rows that settle a file's layout. They are read once for that, before any is judged.
#pragma once

#include <cstdint>
#include <optional>

#include "batch/row_unpacker.hpp"

namespace make24 {

class FirstRows {
 public:
  /// So many rows are checked against the layout before a result is written, unless a pipe pauses.
  static constexpr std::size_t kMostRows = 1000;

  FirstRows(const OpenFile& file, const ReadOptions& options)
      : file_(file.name), unpacker_(file, options, usage_) {}

  /// Takes each row of the file, and looks at those that it still needs. Throws Question.
  void add(const RawRow& raw);
  /// Throws Question if the fault is the file's, and not that of a few rows.
  void end() const;

  /// Null until a row has settled it. Rows of text need none.
  [[nodiscard]] const FileLayout* layout() const { return unpacker_.layout(); }
  /// Whether results must wait for more rows, however long those take.
  [[nodiscard]] bool leave_doubt() const { return doubtful_rows_ > 0; }
  /// Whether there was just one row, which was too long.
  [[nodiscard]] bool may_be_document() const;

 private:
  struct BadRow {
    std::uint64_t line;
    Message why;
    bool lacks_field;
  };

  std::string_view file_;
  FieldUsage usage_;
  RowUnpacker unpacker_;
  bool has_sound_row_ = false;
  std::size_t doubtful_rows_ = 0;
  std::size_t bad_rows_ = 0;    ///< before the first sound one
  std::size_t later_rows_ = 0;  ///< after it
  std::optional<BadRow> first_bad_;
};

}  // namespace make24
