// From a row's text to its results and their counts. This is the work that threads share.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "batch/fields/samples.hpp"
#include "batch/row_unpacker.hpp"
#include "batch/statistics/recorder.hpp"
#include "batch/verify_files.hpp"

namespace make24 {

/// What some rows have given.
struct Graded {
  std::string results;
  AnswerOutcomes outcomes;
  std::uint64_t rows = 0;
  FieldUsage usage;
  std::set<std::uint64_t> filler_lines;
  std::uint64_t cut_off = 0;
};

/// The fields to read besides the usual ones, in the order in which a Grader expects them.
std::vector<std::string> other_fields(const VerifyOptions& options);

/// One for each thread. What it is given must outlive it.
class Grader {
 public:
  struct File {
    OpenFile rows;
    const ResultWriter& writer;
    const RowGrouping& grouping;
  };

  /// `checkpoint` is called between a judgement and its result, and may take what is in `graded`.
  Grader(File file, const VerifyOptions& options, JudgeOptions judge_options, Graded& graded,
         std::function<void()> checkpoint);

  /// Throws Question.
  void grade(const RawRow& raw);
  void grade(WholeTable& table, std::size_t place);

 private:
  void read_context(const RowFields& row);
  void read_reasoning(std::uint64_t sample, const ChatValue* chat);
  void grade_answer(const RowFields& row, std::string_view text, std::uint64_t sample,
                    OutputFacts facts);
  void add_result(const RowFields& row, const Judgement& judgement, std::uint64_t sample,
                  std::string_view output, std::string_view judged);

  File file_;
  const VerifyOptions& options_;
  JudgeOptions judge_options_;
  Graded& graded_;
  std::function<void()> checkpoint_;
  RowUnpacker unpacker_;
  std::optional<AnswerPattern> answer_pattern_;
  Recorder recorder_;

  // Of the row in hand.
  std::uint64_t line_ = 0;
  std::string_view sheet_;
  const Rules* rules_ = &options_.rules();
  const WholeTable* table_ = nullptr;
  std::size_t place_ = 0;
  BySample labels_;
  BySample reasonings_;
  BySample stop_reasons_;
  // Of the answer in hand, if its working is audited.
  std::string reasoning_;
  WorkingAudit working_;
};

}  // namespace make24
