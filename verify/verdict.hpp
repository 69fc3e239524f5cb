// The names that the judge gives to answers.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace make24 {

/// An answer gets the first of these that applies.
enum class Verdict : std::uint8_t {
  bad_row,
  too_large,
  no_answer,
  gave_up,
  undecided,
  syntax_error,
  forbidden_operator,
  wrong_cards,
  division_by_zero,
  forbidden_step,
  wrong_value,
  false_claim,
  correct,
};

inline constexpr auto kVerdictNames = std::to_array<std::string_view>(
    {"bad_row", "too_large", "no_answer", "gave_up", "undecided", "syntax_error",
     "forbidden_operator", "wrong_cards", "division_by_zero", "forbidden_step", "wrong_value",
     "false_claim", "correct"});

constexpr std::string_view name_of(Verdict verdict) {
  return kVerdictNames[static_cast<std::size_t>(verdict)];
}

}  // namespace make24
