// All that a run counts.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "batch/statistics/comparison.hpp"
#include "batch/statistics/difficulty_curve.hpp"
#include "batch/statistics/failures.hpp"
#include "batch/statistics/group_fields.hpp"
#include "batch/statistics/groups.hpp"
#include "batch/verify_options.hpp"

namespace make24 {

/// How a run sorts its rows. Its threads share one.
struct RowGrouping {
  /// Its fields are read after those to keep.
  explicit RowGrouping(const VerifyOptions& options);

  [[nodiscard]] std::vector<std::string> paths() const;
  [[nodiscard]] bool uses(MadeField field) const {
    return groups.uses(field) || models.uses(field);
  }

  GroupFields groups;
  GroupFields models;  ///< what is compared, or what a report charts where there are no groups
  std::unique_ptr<Levels> levels;  ///< if either needs them
};

class Totals {
 public:
  explicit Totals(const VerifyOptions& options = {});

  /// Call it before any row is graded. Throws InputError for a game that has no levels.
  Stop prepare(const VerifyOptions& options);
  /// Takes them all.
  void add(AnswerOutcomes& outcomes);
  /// Sorts and compares the groups.
  void finish(const VerifyOptions& options, const FieldUsage& usage);
  /// What was wrong with the fields that were named, once it is finished.
  [[nodiscard]] std::vector<Message> problems(const VerifyOptions& options,
                                              const FieldUsage& usage) const;
  /// Fills `by_difficulty`, if there is to be a report.
  Stop rate_puzzles(const VerifyOptions& options);

  RowGrouping grouping;
  Tally all;
  GroupTallies groups;
  GroupTallies models;
  std::vector<Comparison> comparisons;
  // For a report alone.
  FailureSample failures;
  DifficultyCurve by_difficulty;

 private:
  PuzzleSample puzzles_;
};

}  // namespace make24
