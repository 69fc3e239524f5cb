// The names that files give to their fields, and what to suggest where none of them is found.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "batch/fields/record.hpp"

namespace make24 {

inline constexpr auto kCardsNames =
    std::to_array<std::string_view>({"cards", "nums", "numbers", "hand", "puzzle"});
inline constexpr auto kTargetNames = std::to_array<std::string_view>({"target"});
inline constexpr auto kAnswerNames =
    std::to_array<std::string_view>({"answer", "expression", "completion", "response", "output"});
/// Where a pattern looks for the puzzle.
inline constexpr auto kPromptNames =
    std::to_array<std::string_view>({"prompt", "question", "input", "problem", "puzzle"});

/// `prediction`, `raw_model_output` or `generated_text`, but not `expected_output`.
bool names_model_output(std::string_view name);

/// Whether data sets also keep their own solution under this one of `kAnswerNames`.
bool may_name_reference(std::string_view name);

/// Whether a table's first column is likely to number its rows.
bool names_index(std::string_view name);

struct Suggestion {
  std::string_view option;
  std::string value;
};

/// For a record that has none of `kCardsNames`: a path to them, to its rows, or to its prompt.
std::optional<Suggestion> suggest_for_cards(const Record& record);

}  // namespace make24
