// What each column of a class's table holds. It is settled before an answer is judged. Where it is
// in doubt, the command line stops and asks, and the browser offers the choice.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "batch/read_options.hpp"
#include "classroom/marking/class_file.hpp"
#include "classroom/marking/gradebook.hpp"
#include "classroom/marking/marking_options.hpp"

namespace make24 {

enum class ColumnRole : std::uint8_t {
  skip,
  name,      ///< or a part of it
  id,        ///< a number or an e-mail address, which stands in for a name that is missing
  group,     ///< the pupil's class
  code,      ///< of a worksheet
  version,   ///< of the worksheet, where the code is that of the whole set
  attempt,   ///< counts a pupil's submissions, where the file does not have them in order
  question,  ///< the row's own question, in words or by its number
  cards,     ///< the row's own hand, or one card of it
  target,
  answer,
};
inline constexpr auto kColumnRoleNames =
    std::to_array<std::string_view>({"skip", "name", "id", "class", "code", "version", "attempt",
                                     "question", "cards", "target", "answer"});

/// What only the teacher can say of a column.
struct ColumnDoubt {
  enum class Kind : std::uint8_t {
    hand,     ///< which hand its answers are to
    answers,  ///< whether it holds the pupils' answers
    names,    ///< whether it holds their names
  };
  Kind kind;
  Message why;
};

struct ClassColumn {
  ColumnRole role = ColumnRole::skip;
  /// Answers with no exercise of their own are to the question of the same number, which is in a
  /// column or on the worksheet. With no number either, each row is one answer and has its own.
  std::optional<unsigned> number;
  std::optional<Exercise> exercise;
  std::optional<ColumnDoubt> doubt;
  bool is_bookkeeping = false;  ///< a time stamp, a score or the like, which nobody will miss
};

struct ClassLayout {
  std::vector<ClassColumn> columns;
  /// Why no choice for one column would let the table be marked.
  std::optional<Message> problem;

  [[nodiscard]] std::vector<std::size_t> with_role(ColumnRole role) const;
  [[nodiscard]] bool is_settled() const;
  /// Whether there is a row for each pupil, and not one for each answer.
  [[nodiscard]] bool is_form() const;
  /// The problem or the first doubt, with the option that settles it. There must be one.
  [[nodiscard]] Message question() const;
};

/// Throws InputError if an option names a column that is not there.
ClassLayout find_class_layout(const ClassFile& file, const MarkingOptions& marking,
                              const ReadOptions& read);

}  // namespace make24
