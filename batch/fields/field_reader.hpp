// From a record to its puzzle, its answer and the other fields that are wanted.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "batch/fields/field_map.hpp"
#include "batch/fields/pattern.hpp"
#include "batch/fields/record.hpp"

namespace make24 {

/// Valid while its record is, until the next one is read.
struct RowFields {
  std::optional<fault::Unread> refusal;
  bool has_puzzle = false;  ///< it may be true beside a refusal
  bool is_filler = false;   ///< a table's row of totals or units, which has no fields
  Puzzle puzzle;
  std::vector<FieldValue> values;  ///< by FieldIndex
};

/// Where some rows had their fields. The counts are of rows with a puzzle.
struct FieldUsage {
  std::uint64_t rows = 0;
  std::vector<std::uint64_t> rows_with;  ///< by FieldIndex
  std::uint64_t default_cards = 0;
  std::uint64_t default_targets = 0;
  std::set<std::string_view> guessed_encodings;
  /// The paths that gave the cards, the target and the answer.
  std::array<std::set<std::string>, kId> sources;
  /// Fields that look like a model's output, and were not judged.
  std::set<std::string> outputs_passed_over;

  [[nodiscard]] std::uint64_t with(std::size_t field) const {
    return field < rows_with.size() ? rows_with[field] : 0;
  }
  void add(const FieldUsage& other);
};

/// One for each thread. What it is given must outlive it.
class FieldReader {
 public:
  /// Throws InputError for a bad pattern.
  FieldReader(const ReadOptions& options, FieldUsage& usage);

  const RowFields& read(const Record& record);

  // For a caller that finds the puzzles by itself.

  const RowFields& read_all_but_puzzle(const Record& record);

 private:
  void find_values(const Record& record);
  FieldValue find(const Record& record, std::size_t field);
  void respell_cells(const Record& record);
  FieldValue join_card_columns(const Record& record);
  void require(const Record& record, FieldIndex field, Verdict verdict);
  void open_puzzle_object();
  void match_puzzle();
  void read_puzzle();
  void count_fields();
  void restore_typed_answer(const Record& record);
  void note_source(FieldIndex field);
  void look_for_other_answer(const Record& record);
  void refuse(Verdict verdict, Message why);

  const ReadOptions& options_;
  FieldUsage& usage_;
  FieldMap map_;
  std::optional<PuzzlePattern> pattern_;
  bool has_header_ = false;
  std::string sheet_;  ///< that the header is of
  /// For the cards, the target and the answer: where this row has it, and the last that was noted.
  std::array<const FieldMap::Candidate*, kId> sources_{};
  std::array<const FieldMap::Candidate*, kId> noted_{};
  RowFields row_;
  Scratch scratch_;
  std::string cards_storage_;
  std::string target_storage_;
};

}  // namespace make24
