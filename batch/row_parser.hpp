// A row's text to its puzzle and its fields.
#pragma once

#include <string>
#include <vector>

#include "batch/csv.hpp"
#include "batch/encoding.hpp"
#include "batch/layout.hpp"
#include "verify/verdict.hpp"

namespace make24 {

/// Valid while the row's text is, until the next row is parsed.
struct Record {
  /// `bad_row` or `too_large` if there is no puzzle, and `no_answer` if the answer's field is
  /// missing.
  std::optional<Verdict> refusal;
  std::string message;  ///< the reason for a refusal
  Puzzle puzzle;
  std::vector<Value> fields;  ///< by FieldIndex
  std::string_view guessed_encoding;
};

/// One for each thread. What it is given must outlive it.
class RowParser {
 public:
  RowParser(const Layout& layout, const FieldNames& names, const ReadOptions& options);

  const Record& parse(const Line& row);

 private:
  void parse_text(std::string_view row);
  void parse_table(std::string_view row);
  void join_card_columns();
  void parse_json(std::string_view row);
  void take_member(std::string_view name, std::string_view value);
  void read_puzzle_fields();
  void refuse(Verdict verdict, std::string message);

  const Layout& layout_;
  const FieldNames& names_;
  const ReadOptions& options_;
  Record record_;
  RowDecoder decoder_;
  CsvCells cells_;
  std::vector<FieldChoice> choices_;
  bool row_has_escapes_ = false;
  std::string key_storage_;
  std::string cards_storage_;
  std::string target_storage_;
};

}  // namespace make24
