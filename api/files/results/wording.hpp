// What results and totals have to say. As batch/messages.hpp, it needs no other header.
#pragma once

#include <cstdint>

namespace make24 {

/// What may stand in brackets after a result.
enum class ResultDetail : std::uint8_t { sample, labelled_correct, labelled_wrong, kept, answer };

enum class TotalsText : std::uint8_t {
  score,
  pass_at,
  pass_at_without_puzzles,
  pass_at_too_few_samples,
  pass_at_undefined_in_group,
  pass_at_with_bad_rows,
  undefined,
  no_disagreements,
  disagreements,
  unlabelled,
  answers_heading,
  correct_heading,
  share_heading,
  pass_at_heading,
  disagreements_heading,
};

}  // namespace make24
