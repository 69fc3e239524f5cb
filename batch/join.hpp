// Adding to each row the fields of its partner in another file.
#pragma once

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "batch/bytes/source.hpp"
#include "batch/formats/row_reader.hpp"

namespace make24 {

/// The other file, which is held in memory: the text of each row, and its key.
class JoinTable {
 public:
  /// `options` are those of the rows to be joined. Throws InputError, naming the file, if it cannot
  /// be read or two different rows have one key.
  JoinTable(const ReadOptions& options, const ReadHook& hook);
  JoinTable(const JoinTable&) = delete;
  JoinTable& operator=(const JoinTable&) = delete;

  /// What was passed over to find its rows.
  [[nodiscard]] std::vector<Message> notes() const;

 private:
  friend class Joiner;
  struct Partner {
    std::string text;
    std::uint64_t line;
  };

  void add(const RawRow& row, const Record& record, Scratch& scratch);

  std::string name_;
  std::string own_key_;
  ReadOptions options_;
  std::unique_ptr<RowReader> reader_;
  std::unordered_map<std::string, Partner> partners_;
};

/// One for each thread. The table must outlive it.
class Joiner {
 public:
  explicit Joiner(const JoinTable& table) : table_(table), parser_(table.reader_->parser()) {}

  /// Where both have a field, the row keeps its own. Valid while `own` is, until the next call.
  const Record& join(const Record& own);

 private:
  const JoinTable& table_;
  std::unique_ptr<RecordParser> parser_;
  Record joined_;
  Scratch scratch_;
};

}  // namespace make24
