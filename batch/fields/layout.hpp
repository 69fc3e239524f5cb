// Which of a row's fields is the cards, which the target and which the answer. A file has one
// layout, from the flags and its first sound row. Nothing in it is a guess: where two readings
// would give different results, there is a question in its place.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "batch/fields/record.hpp"
#include "batch/read_options.hpp"

namespace make24 {

/// In so many rows, the other fields are read as prose. Later rows get only a quick look.
inline constexpr std::size_t kRowsReadClosely = 100;

/// A column, and a path inside its value.
struct FieldPlace {
  std::size_t column = 0;
  std::string inside;
  std::string path;  ///< both, as a user would write them

  [[nodiscard]] FieldValue in(const Record& record, Scratch& scratch) const {
    const FieldValue& whole = record.values[column];
    return inside.empty() ? whole : whole.member(inside, scratch);
  }
};

struct FileLayout {
  using Place = std::optional<FieldPlace>;

  std::vector<std::string> names;  ///< of the columns
  std::string sheet;
  bool is_result = false;  ///< `verify` wrote the file

  Place cards;
  std::vector<std::size_t> card_columns;  ///< in place of `cards`: `card1`, `card2` and so on
  bool cards_in_words = false;            ///< as in `Make 24 from 4 and 6`
  Place target;
  Place answer;
  std::vector<Place> others;  ///< the `id`, and then `ReadOptions::other_fields`
  /// Why a row with these names cannot be judged, if a field is missing.
  std::optional<fault::Unread> lack;

  // What a row may say of its answer.
  Place prompt;
  Place reasoning;
  Place stop_reason;
  Place solvable;  ///< where `solve` wrote the row, an empty list of solutions is an answer

  // lm-evaluation-harness writes each sample once for each of its filters.
  Place filter;
  Place sample_id;
  std::string counted_filter;

  // The columns that would raise a question, if some row had an answer or a target in them.
  struct Rival {
    std::size_t column;
    bool by_name;             ///< its name alone speaks for it
    bool is_working = false;  ///< so only an answer that it marks speaks for it
  };
  /// The answer's name is `completion` or the like, which only a training set gives to a reference.
  bool answer_is_likely_output = false;
  std::vector<Rival> rival_answers;
  std::vector<Rival> rival_targets;

  /// Whether rows could be read otherwise if this column were left out.
  [[nodiscard]] bool uses(std::size_t column) const;
};

/// Throws InputError with a question. The fields past `own_fields` are those of a joined file.
FileLayout settle_layout(const Record& record, const ReadOptions& options,
                         std::size_t own_fields = SIZE_MAX);

/// Follows a dotted path. A name may itself hold dots, and its letter case counts only in a tie.
std::optional<FieldPlace> find_path(const Record& record, std::string_view path);

/// The fields that are only copied or grouped by, as in `FileLayout::others`. A damaged row has
/// them too.
std::vector<FileLayout::Place> find_other_fields(const Record& record, const ReadOptions& options);

/// A header as a row whose cells are empty. `names` must outlive it.
Record header_record(const std::vector<std::string_view>& names);

}  // namespace make24
