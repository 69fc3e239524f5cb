// A file whose rows do not stand alone, as when a later row replaces an earlier one. It is read
// whole, by code that this layer does not know. Its answers are then written and counted as usual.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "batch/fields/field_reader.hpp"
#include "verify/judge.hpp"

namespace make24 {

/// Valid while its table is.
struct TableAnswer {
  RowFields row;
  const Rules* rules;  ///< null for those of the run
  std::string_view text;
  Judgement judgement;
  std::string_view sheet;
  std::uint64_t line;
  std::uint64_t sample;  ///< from 1, or 0 where a row has one answer
};

class WholeTable {
 public:
  virtual ~WholeTable() = default;

  /// Throws InputError if the file is of no use.
  virtual void add(const Record& record, std::uint64_t line) = 0;
  /// Says how the file was read, and adds its fields to `usage`. Throws InputError.
  virtual std::vector<Message> finish(FieldUsage& usage) = 0;

  [[nodiscard]] virtual std::size_t answer_count() const = 0;
  /// Many threads call it at once, each for other places.
  virtual TableAnswer judge(std::size_t place, const JudgeOptions& options) = 0;
};

}  // namespace make24
