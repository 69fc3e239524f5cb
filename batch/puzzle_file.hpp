// Puzzles without answers, from a file of any format that `verify` reads.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "batch/row_parser.hpp"
#include "batch/row_reader.hpp"

namespace make24 {

struct PuzzleRow {
  std::uint64_t line;
  std::optional<Puzzle> puzzle;
  std::string message;  ///< why there is no puzzle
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
  [[nodiscard]] bool ready() const { return rows_.ready(); }

  /// The file's name for messages.
  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  std::string name_;
  ReadOptions options_;
  FieldNames names_;
  RowReader rows_;
  RowParser parser_;
};

}  // namespace make24
