// What a run needs of whatever puts its results into words. api/files/results has the writers.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "batch/fields/field_value.hpp"
#include "verify/review.hpp"
#include "verify/working/audit.hpp"

namespace make24 {

class WholeTable;

struct RowResult {
  std::string_view file;
  std::uint64_t line;
  std::uint64_t sample;  ///< from 1, or 0 where the row has one answer and no list
  const Judgement& judgement;
  FieldValue id;
  std::span<const FieldValue> kept;
  std::optional<bool> label;
  const Review* review = nullptr;         ///< set if the steps were asked for
  std::string_view sheet;                 ///< of a workbook that has several
  const WholeTable* table = nullptr;      ///< if the file was read whole
  std::size_t place = 0;                  ///< among the answers of that table
  const WorkingAudit* working = nullptr;  ///< set if it was asked for

  /// Whether the label is wrong, if there is one.
  [[nodiscard]] std::optional<bool> disagrees() const {
    if (!label) return std::nullopt;
    return *label != judgement.correct();
  }
};

/// Both methods append to `out`.
class ResultWriter {
 public:
  virtual ~ResultWriter() = default;
  /// `has_sheets` says whether the rows of the first file name their sheets.
  virtual void begin(std::string& /*out*/, bool /*has_sheets*/) const {}
  /// Many threads call it at once, each with its own `out`.
  virtual void row(std::string& out, const RowResult& result) const = 0;
};

}  // namespace make24
