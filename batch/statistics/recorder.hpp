// Notes the outcome of each answer, on the thread that judged it.
#pragma once

#include <string>
#include <string_view>

#include "batch/result_writer.hpp"
#include "batch/statistics/totals.hpp"

namespace make24 {

/// What it is given must outlive it.
class Recorder {
 public:
  /// `hook` may stop the rating of a puzzle.
  Recorder(const RowGrouping& grouping, const VerifyOptions& options, std::string_view file,
           const Hook& hook, AnswerOutcomes& outcomes);

  void begin_row(const RowFields& row);
  /// `output` is the whole text that was given, and `judged` the part of it that the judge saw.
  void record(const RowResult& result, std::string_view output, std::string_view judged);

 private:
  void name_groups(const Judgement& judgement);
  [[nodiscard]] std::string make_field(MadeField field, const Judgement& judgement) const;
  Span add_name(const std::string& name);
  void record_for_report(const RowResult& result, std::string_view output, std::string_view judged);

  const RowGrouping& grouping_;
  const VerifyOptions& options_;
  std::string_view file_;
  const Hook& hook_;
  AnswerOutcomes& outcomes_;
  bool has_names_;
  bool names_each_sample_;

  // Of the row in hand.
  const RowFields* row_ = nullptr;
  bool is_named_ = false;
  AnswerOutcome outcome_;
  std::string group_;
  std::string model_;
};

}  // namespace make24
