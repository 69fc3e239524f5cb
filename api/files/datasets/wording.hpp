// What a data set's prompts say, and what is said about data sets.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace make24 {

inline constexpr auto kHoldOutNames = std::to_array<std::string_view>({"hand", "target", "puzzle"});

/// The first are the templates, in the order of their names.
enum class PromptText : std::uint8_t {
  answer,
  think,
  base,  ///< the value is the template that it frames
  may_be_unsolvable,
};
inline constexpr auto kTemplateNames = std::to_array<std::string_view>({"answer", "think", "base"});

enum class DatasetRemark : std::uint8_t {
  no_splits,
  bad_split,
  split_twice,
  bad_template,
  template_lacks_target,
  no_parquet,
  file_exists,
  written,
  needs_two_files,
  given_away,
  overlap,
};

}  // namespace make24
