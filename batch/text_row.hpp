// A row of a text file: `3 3 8 8: 8/(3-8/3)  # a comment`.
#pragma once

#include <optional>
#include <string_view>

#include "batch/fields.hpp"

namespace make24 {

struct TextRow {
  std::optional<std::string_view> puzzle;
  std::optional<std::string_view> answer;
};

/// With `ReadOptions::cards`, a line that does not start with a hand is all answer.
TextRow split_text_row(std::string_view line, const ReadOptions& options);

/// Whether the line reads as a row with a hand of its own.
bool starts_with_puzzle(std::string_view line, const ReadOptions& options);

}  // namespace make24
