// Puzzles without answers, from a file of any format that `verify` reads.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "batch/row_unpacker.hpp"
#include "batch/verify_files.hpp"

namespace make24 {

struct PuzzleRow {
  std::optional<Puzzle> puzzle;
  /// Why there is no puzzle, with the file's name and the line; unless the file starts with many
  /// such.
  std::optional<Message> problem;
};

/// Reads `3 3 8 8`, `2 5 7 -> 17`, tables and JSON, and ignores any answers. Throws InputError,
/// naming the file, if it cannot be read or has two readings.
class PuzzleFile {
 public:
  /// Through `hook`, a wait on a pipe can be ended.
  PuzzleFile(const AnswerFile& file, ReadOptions options, ReadHook hook = {});
  /// `-` is standard input.
  PuzzleFile(const std::string& path, ReadOptions options, ReadHook hook = {})
      : PuzzleFile(AnswerFile::at(path), std::move(options), std::move(hook)) {}
  PuzzleFile(const PuzzleFile&) = delete;
  PuzzleFile& operator=(const PuzzleFile&) = delete;

  std::optional<PuzzleRow> next();
  /// Throws InputError for a bad row, where to pass over one could hide a leak or shift the rest.
  std::optional<Puzzle> next_puzzle();
  // Of the last row.
  const Record& record();
  [[nodiscard]] std::uint64_t line() const { return last_row_.line; }

  /// Whether another row has come. If none has, answer those so far before asking for it.
  [[nodiscard]] bool ready() const { return rows_->ready(); }

  /// What was assumed of the rows so far. A text file's default target goes without saying.
  [[nodiscard]] std::vector<Message> notes() const;

  /// The file's name for messages.
  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  PuzzleRow puzzle_row(const RowFields& row, std::uint64_t line);

  std::string name_;
  ReadOptions options_;
  std::unique_ptr<RowReader> rows_;
  RawRow last_row_{};
  std::unique_ptr<RecordParser> parser_;  ///< for `record`
  FieldUsage usage_;
  std::optional<RowUnpacker> unpacker_;
  std::set<std::uint64_t> filler_lines_;
  std::uint64_t bad_first_rows_ = 0;
};

}  // namespace make24
