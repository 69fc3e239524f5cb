// The steps of an answer as users get them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "api/wording/say.hpp"
#include "verify/review.hpp"

namespace make24 {

enum class StepRemark : std::uint8_t { solvable, solved, dead_end, undecided, refused, bad_value };

/// One step, in the order in which its fields are written. It views the review that it is from.
struct StepFields {
  std::string_view text;
  std::string_view verdict;  ///< `legal`, or the verdict that refuses it
  std::span<const Rational> left;
  std::optional<bool> solvable;
  /// Where `text` lies in the answer, in characters as Python counts them.
  std::size_t begin;
  std::size_t end;
  std::optional<std::string> message;  ///< why it is not legal
};

std::vector<StepFields> fields_of(const Review& review, Voice voice);

/// An array with an object for each step.
void append_trace_json(std::string& out, const Review& review, Voice voice);

/// An indented line for each step.
void append_trace_text(std::string& out, const Review& review, const Rational& target, Voice voice);

}  // namespace make24
