// What there is to say of marking a class. As batch/messages.hpp, it needs no other header.
#pragma once

#include <cstdint>

namespace make24 {

/// Why a class cannot be marked, or one of its answers cannot be judged.
enum class MarkingError : std::uint8_t {
  // Of the table as a whole.
  too_large,
  too_many_questions,
  no_hands,
  no_names,
  no_answers,
  grid_of_marks,
  // Doubts about a column. They start with its place and its heading, and name no option.
  no_hand,
  unclear_hand,
  bad_hand,
  unexplained_column,
  may_be_no_question,
  may_be_key,
  may_be_names,
  // A doubt, the place of its column, and the option that settles it.
  give_hand,
  say_if_answers,
  say_if_names,
  more_doubts,
  // Of one answer.
  no_hand_in_question,
  unclear_question,
  no_target,
  blank_target,
  no_code,
  no_version,
  not_on_worksheet,
  too_many_worksheets,
  only_the_result,
  partly_read,
  // Of the options.
  bad_choice,
  no_such_column,
  no_such_role,
  not_for_class,
  one_file,
  unknown_ending,
  file_exists,
  same_file,
};

/// How a class's table was read.
enum class MarkingNote : std::uint8_t {
  form,
  names_from,
  left_alone,
  nameless_rows,
  namesakes,
  last_counts,
  first_counts,
  more_repeats,
  code_assumed,
  worksheet_rules,
  worksheet_unused,
};

}  // namespace make24
