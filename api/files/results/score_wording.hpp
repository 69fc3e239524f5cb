// What the scores and their report have to say.
#pragma once

#include <cstdint>

namespace make24 {

enum class ScoreText : std::uint8_t {
  interval,
  range,
  with_interval,
  vote,
  vote_ties,
  equations,
  solutions,
  levels,
  more_groups,
  comparison,
  comparison_of_many,
  interval_heading,
  vote_heading,
  with_false_heading,
  lost_heading,
  first_heading,
  second_heading,
  puzzles_heading,
  difference_heading,
  p_heading,
  holm_heading,
};

enum class PassAtError : std::uint8_t { too_many };

enum class ReportError : std::uint8_t { needs_file, same_as_summary, not_replaced };

enum class ReportText : std::uint8_t {
  title,
  incomplete,
  accuracy,
  by_group,
  by_model,
  model,
  whiskers,
  by_difficulty,
  difficulty_of_all,
  difficulty_of_sample,
  unsolvable,
  unrated,
  verdicts,
  pass_at_curve,
  over_group,
  bands,
  some_curves,
  working,
  found,
  lost,
  with_false,
  correct_with_false,
  equations,
  comparisons,
  significant,
  more_comparisons,
  failures,
  no_failures,
  all_failures,
  some_failures,
  marks,
  judged,
  fault,
  any_verdict,
  any_group,
  search,
  matching,
  show_more,
  left_out,
};

}  // namespace make24
