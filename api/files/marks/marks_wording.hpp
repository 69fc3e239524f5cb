// What a class's marks have to say. As batch/messages.hpp, it needs no other header.
#pragma once

#include <cstdint>

namespace make24 {

enum class MarksText : std::uint8_t {
  question,
  question_with_hand,
  name_heading,
  total_heading,
  unread_heading,
  question_heading,
  hand_heading,
  right_heading,
  mistake_heading,
  marks_tab,
  to_mark,
  class_size,
  counts,
  counts_with_pile,
  unread_in_score,
  mistake,
  grid_not_shown,
  written,
  written_with_pile,
  not_written,
};

}  // namespace make24
