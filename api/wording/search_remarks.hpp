// What `solve` and `census` say about their lists.
#pragma once

#include <cstdint>

namespace make24 {

enum class SearchRemark : std::uint8_t {
  missing_needs_targets,
  unused_with_missing,
  needs_cards,
  sort_needs_solvable_list,
  unique_puzzles,
  fraction_puzzles,
  all_ruled_out,
  rational_only,
  under_bound,
  rational_under_bound,
};

}  // namespace make24
