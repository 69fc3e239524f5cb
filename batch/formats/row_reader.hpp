// What every format provides. Only cutting a file into rows must be done in order, so parsing a row
// is a step of its own, which threads share.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "batch/fields/record.hpp"
#include "batch/read_options.hpp"

namespace make24 {

/// The text of one record, in whatever form the format's own parser takes.
struct RawRow {
  std::string_view text;  ///< valid until the next row is read
  std::uint64_t line;     ///< on which it starts, from 1
  bool too_long = false;  ///< over 16 MiB, and so `text` is empty
};

/// One for each thread.
class RecordParser {
 public:
  virtual ~RecordParser() = default;

  /// Valid while the row's text is, until the next row is parsed.
  const Record& parse(const RawRow& row);

 private:
  /// `record` has no values yet. It has the names of the row before.
  virtual void fill(std::string_view row, Record& record) = 0;

  Record record_;
};

/// Throws InputError, without the file's name, if the file cannot be read.
class RowReader {
 public:
  virtual ~RowReader() = default;

  /// Passes over empty rows and comments.
  virtual std::optional<RawRow> next() = 0;
  /// Whether the start of another row, or the end of the file, has come.
  [[nodiscard]] virtual bool ready() const = 0;
  /// Any thread may call it, once there is a row. The reader must outlive the parser.
  [[nodiscard]] virtual std::unique_ptr<RecordParser> parser() const = 0;

  /// Never `automatic`, and `csv` for any table.
  [[nodiscard]] virtual FileFormat format() const = 0;
  /// Whether the file states its own encoding.
  [[nodiscard]] virtual bool states_encoding() const { return true; }
  /// Whether the rows come from several sheets, and so each names its own.
  [[nodiscard]] virtual bool has_sheets() const { return false; }
  /// What was passed over to find the rows.
  [[nodiscard]] virtual std::vector<Message> notes() const { return {}; }
};

}  // namespace make24
