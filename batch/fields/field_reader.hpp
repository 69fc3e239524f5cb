// From a record to its puzzle, its answer and the other fields that are wanted, by a layout.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "batch/fields/layout.hpp"
#include "batch/fields/pattern.hpp"

namespace make24 {

/// Fields are numbered: these four, and then `ReadOptions::other_fields`.
enum FieldIndex : std::uint8_t { kCards, kTarget, kAnswer, kId, kOtherFields };

/// Valid while its record is, until the next one is read.
struct RowFields {
  std::optional<fault::Unread> refusal;
  bool has_puzzle = false;  ///< it may be true beside a refusal
  Puzzle puzzle;
  std::vector<FieldValue> values;  ///< by FieldIndex

  bool is_filler = false;     ///< a table's row of totals or units, which has no fields
  bool is_copy = false;       ///< of a sample that another row has
  bool lacks_field = false;   ///< and `refusal` says which
  bool leaves_doubt = false;  ///< a field that could hold the answer instead is empty

  // What the row says of its answer.
  bool prompt_opens_reasoning = false;
  FieldValue reasoning;    ///< beside a list of samples, it may be a list
  FieldValue stop_reason;  ///< the same
};

/// Where some rows had their fields.
struct FieldUsage {
  std::uint64_t rows = 0;                ///< with a puzzle
  std::vector<std::uint64_t> rows_with;  ///< by FieldIndex
  std::uint64_t default_cards = 0;
  std::uint64_t default_targets = 0;
  /// The paths that gave the cards, the target and the answer.
  std::array<std::set<std::string>, kId> sources;
  /// For each of a harness's filters, a checksum of its samples.
  std::map<std::string, std::uint64_t> filters;

  [[nodiscard]] std::uint64_t with(std::size_t field) const {
    return field < rows_with.size() ? rows_with[field] : 0;
  }
  void add(const FieldUsage& other);
};

/// One for each thread. What it is given must outlive it.
class FieldReader {
 public:
  /// Without the file's `layout`, it takes that of the first row that has a puzzle and an answer.
  /// Throws InputError for a bad pattern.
  FieldReader(const ReadOptions& options, FieldUsage& usage, const FileLayout* layout = nullptr);
  FieldReader(const FieldReader&) = delete;
  FieldReader& operator=(const FieldReader&) = delete;

  /// A bad row gets a refusal. Throws InputError with a question, if the row shows that the file
  /// has two readings. The fields past `own_fields` are those of a joined file.
  const RowFields& read(const Record& record, std::size_t own_fields = SIZE_MAX);

  /// Null until it is settled. It never changes after that.
  [[nodiscard]] const FileLayout* layout() const { return file_layout_; }

 private:
  void read_named(const Record& record, std::size_t own_fields);
  const FileLayout& layout_for(const Record& record, std::size_t own_fields);
  [[nodiscard]] bool assumed_target_so_far(const FileLayout& layout) const;
  FieldValue value_at(const FileLayout::Place& place, const Record& record);
  void take_others(const std::vector<FileLayout::Place>& places, const Record& record);
  bool is_copy(const FileLayout& layout, const Record& record);
  FieldValue cell_as_typed(const FileLayout::Place& place, const Record& record);
  FieldValue join_card_columns(const FileLayout& layout, const Record& record);
  void take_puzzle_fields(const FileLayout& layout, const Record& record);
  void read_puzzle(const FileLayout& layout);
  void take_default_target(const FileLayout& layout);
  void take_answer(const FileLayout& layout, const Record& record);
  void note_source(FieldIndex field, const FileLayout::Place& place);

  const ReadOptions& options_;
  FieldUsage& usage_;
  std::optional<PuzzlePattern> pattern_;
  const FileLayout* file_layout_;
  std::size_t sound_rows_;  ///< whoever gave the layout has read the first rows
  std::optional<FileLayout> settled_here_;
  /// The same fields in a row with other names, such as one more, or on another sheet.
  std::optional<FileLayout> row_layout_;
  bool row_layout_is_sound_ = false;
  std::array<const FieldPlace*, kId> noted_{};
  RowFields row_;
  Scratch scratch_;
  std::string cards_storage_;
  std::string target_storage_;
};

/// The puzzle of a row that stands alone, or nothing if its cards are blank. Throws InputError for
/// a question or a bad row.
std::optional<Puzzle> puzzle_of(const Record& record, const ReadOptions& options);

}  // namespace make24
