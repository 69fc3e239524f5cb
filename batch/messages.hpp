// What this layer has to say. The lists stand apart from the code, so that api/wording/messages can
// word them in a build that has none of this layer's libraries.
#pragma once

#include <cstdint>

#include "batch/formats/messages.hpp"

namespace make24 {

/// Why a field cannot be found, or what must be asked about it.
enum class FieldError : std::uint8_t {
  named_twice,
  two_for_cards,
  two_for_target,
  two_for_answer,
  two_for_puzzle,
  cards_and_columns,
  no_such_field,
  no_cards,
  no_cards_to_solve,
  no_cards_but,
  no_cards_but_prompt,
  no_cards_inside,
  no_prompt,
  no_answer,
  no_answer_but,
  output_beside_answer,
  answer_is_joined,
  may_be_target,
  target_in_prompt,
  late_target,
  rounded_targets,
  filters_differ,
  empty,
  blank_target,
  no_target,
  bad_list,
  no_row_readable,
  no_puzzle_match,
  no_answer_match,
  no_partner,
};

enum class FileOptionError : std::uint8_t {
  empty_name,
  empty_item,
  bad_puzzle_pattern,
  bad_answer_pattern,
  target_twice,
  needs_other,
  rows_need_json,
  bad_delimiter,
  too_many_excluded,
};

/// Why no groups were compared. The first value is the field.
enum class CompareError : std::uint8_t { one_value, too_many, nothing_shared };

enum class LevelError : std::uint8_t { other_game };

/// What was assumed, or had no effect.
enum class RunNote : std::uint8_t {
  not_answers,
  rows_skipped,
  copies_skipped,
  large_document,
  fields_used,
  cards_source,
  target_source,
  answer_source,
  default_target,
  cut_off,
  nothing_excluded,
  no_file,
  encoding_unused,
  decimal_mark_unused,
  field_unused,
  cards_unused,
  target_unused,
  all_unused,
  dealing_unused,
  stopped,
  type_rows,
};

}  // namespace make24
