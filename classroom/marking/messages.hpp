// What there is to say of marking a class. As batch/messages.hpp, it needs no other header.
#pragma once

#include <cstdint>

namespace make24 {

/// Why a class cannot be marked, or one of its answers cannot be judged.
enum class MarkingError : std::uint8_t {
  no_hands,
  no_names,
  not_a_class,
  grid_of_marks,
  no_hand_in_question,
  unclear_question,
  no_code,
  no_version,
  not_on_worksheet,
  only_the_result,
  partly_read,
  too_many_questions,
  one_file,
  unknown_ending,
  file_exists,
  same_file,
};

/// How a class's table was read.
enum class MarkingNote : std::uint8_t {
  form,
  names_from,
  names_guessed,
  left_alone,
  unclear_column,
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
