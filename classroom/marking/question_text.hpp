// A question as a teacher words it: `Q2. Make 24 from 2, 3, 3, 7`, or `第1题：1 3 4 6`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "batch/read_options.hpp"
#include "classroom/marking/gradebook.hpp"

namespace make24 {

struct QuestionText {
  std::optional<unsigned> number;
  bool says_question = false;  ///< its number is a `Q2` or a `第2题`, and not a bare `2.`
  std::string wording;         ///< after its number, in lower case, and without a last `:` or `?`
  std::string cards;           ///< with spaces between them, or empty
  std::string target;          ///< empty if it names none
  /// It seems to hold a hand, but has a number that is no card, no target and no count of points,
  /// or a target that is no number.
  bool unclear = false;

  [[nodiscard]] bool has_hand() const { return !cards.empty(); }
};

/// Some services put their own number before each question. If `numbered`, `2、1、3、4、6` is the
/// second question, and has four cards.
QuestionText read_question(std::string_view text, const Rational& usual_target,
                           bool numbered = false);

/// Throws InputError if it has none. `words` are what it was read from.
void require_hand(const QuestionText& question, std::string_view words);

/// It must have a hand. Throws InputError for a card or a target that is not allowed, or is
/// missing.
Exercise exercise_of(const QuestionText& question, const ReadOptions& options);

}  // namespace make24
