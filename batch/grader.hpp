// From a row's text to its results and their counts. This is the work that threads share.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "batch/row_parser.hpp"
#include "batch/verify_files.hpp"

namespace make24 {

/// What some rows have given.
struct Graded {
  std::string results;
  Totals totals;
  std::uint64_t rows = 0;
  std::vector<std::uint64_t> rows_with;  ///< by field, of the rows that have a puzzle
  std::uint64_t rows_with_puzzle = 0;
  std::set<std::string_view> guessed_encodings;
};

/// The fields to read besides the usual ones, in the order in which a Grader expects them.
std::vector<std::string> other_fields(const VerifyOptions& options);

/// One for each thread. What it is given must outlive it.
class Grader {
 public:
  struct File {
    std::string_view name;
    const Layout& layout;
    const FieldNames& names;
  };

  /// `checkpoint` is called between a judgement and its result, and may take what is in `graded`.
  Grader(File file, const VerifyOptions& options, JudgeOptions judge_options, Graded& graded,
         std::function<void()> checkpoint);

  void grade(const Line& row);

 private:
  void read_context(const Record& record, bool has_puzzle);
  void grade_answer(const Record& record, const Value& answer, std::uint64_t sample);
  void add_result(const Record& record, const Judgement& judgement, std::uint64_t sample);

  std::string_view file_name_;
  const VerifyOptions& options_;
  JudgeOptions judge_options_;
  Graded& graded_;
  std::function<void()> checkpoint_;
  RowParser parser_;
  ResultWriter writer_;

  // Of the row in hand.
  std::uint64_t line_ = 0;
  std::string group_;
  Tally* group_tally_ = nullptr;
  std::string puzzle_key_;
  std::optional<bool> label_;
  std::vector<std::optional<bool>> labels_;  ///< where there is one for each sample
  std::string storage_;
};

}  // namespace make24
