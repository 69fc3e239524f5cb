// What the columns of a class's table hold: who answered, on which sheet, and to which questions.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "batch/fields/record.hpp"
#include "batch/read_options.hpp"
#include "classroom/marking/question_text.hpp"

namespace make24 {

struct ClassColumns {
  ClassColumns(std::span<const std::string_view> names, const ReadOptions& options);

  struct Question {
    std::size_t column;
    QuestionText text;
  };
  using Columns = std::vector<std::size_t>;

  Columns names;  ///< of which a row fills one, as a service may have its own beside the form's
  Columns name_parts;  ///< a first and a last name
  Columns identities;  ///< an e-mail address or a pupil's number, which may stand in for a name
  Columns classes;
  std::optional<std::size_t> code;  ///< of a worksheet
  std::optional<std::size_t> version;
  std::optional<std::size_t> question_number;  ///< where there is a row for each answer

  std::vector<Question> with_hands;
  std::vector<Question> numbered;  ///< those without hands, which a worksheet must give
  Columns unclear;                 ///< they seem to hold a hand, which cannot be told
  Columns others;                  ///< neither of the above, nor written by the service itself
  bool from_service = false;       ///< there is a time stamp or the like

  [[nodiscard]] bool tell_pupils() const {
    return !names.empty() || !name_parts.empty() || !identities.empty();
  }
  [[nodiscard]] bool use_worksheet(const ReadOptions& options) const {
    return code || !options.worksheet.empty();
  }
  /// Whether there is a column for each question. A title or a row of data is not such a header.
  [[nodiscard]] bool are_form(const ReadOptions& options) const;

 private:
  bool take_role(std::size_t column, const QuestionText& text, const ReadOptions& options);
};

/// 问卷星 writes `(空)` or `(跳过)` where nothing was, and Microsoft Forms `anonymous`.
bool stands_for_nothing(std::string_view cell);
/// Tidied. It is empty if there is no such column, or if it stands for nothing.
std::string cell_at(const Record& record, std::optional<std::size_t> column);

// A teacher's words for the usual fields, in a `QuestionText::wording`.
bool names_question(std::string_view wording);
bool names_hand(std::string_view wording);
bool names_target(std::string_view wording);
bool names_solution(std::string_view wording);
/// Beside such a column, one called `Answer` is the key.
bool names_pupils_answer(std::string_view wording);

}  // namespace make24
