// Puzzles without answers, from a file of any format that `verify` reads.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "batch/fields/field_reader.hpp"
#include "batch/formats/row_reader.hpp"

namespace make24 {

struct PuzzleRow {
  std::optional<Puzzle> puzzle;
  std::optional<Message> problem;  ///< why there is no puzzle, with the file's name and the line
};

/// Reads `3 3 8 8`, `2 5 7 -> 17`, tables and JSON, and ignores any answers. Throws InputError,
/// naming the file, if it cannot be read.
class PuzzleFile {
 public:
  /// `-` is standard input. `target` is for the rows that have none. Through `hook`, a wait on a
  /// pipe can be ended.
  PuzzleFile(const std::string& path, const Rational& target, ReadHook hook = {});
  PuzzleFile(const PuzzleFile&) = delete;
  PuzzleFile& operator=(const PuzzleFile&) = delete;

  std::optional<PuzzleRow> next();

  /// Whether another row has come. If none has, answer those so far before asking for it.
  [[nodiscard]] bool ready() const { return rows_->ready(); }

  /// The file's name for messages.
  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  std::string name_;
  ReadOptions options_;
  std::unique_ptr<RowReader> rows_;
  std::unique_ptr<RecordParser> parser_;
  FieldUsage usage_;
  FieldReader fields_;
};

}  // namespace make24
