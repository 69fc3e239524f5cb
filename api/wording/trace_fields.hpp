// The steps of an answer as users get them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "api/wording/say.hpp"
#include "verify/review.hpp"

namespace make24 {

enum class StepRemark : std::uint8_t { solvable, solved, dead_end, undecided, refused, bad_value };

/// `legal`, or the verdict that refuses it.
std::string_view verdict_name(const ReviewedStep& step);

/// Gives the places of steps in characters, as Python counts them.
class CharacterPlaces {
 public:
  explicit CharacterPlaces(std::string_view source) : at_(source.data()) {}

  /// From the first character of `part`, which lies in the source, to just after its last.
  std::pair<std::size_t, std::size_t> of(std::string_view part);

 private:
  const char* at_;
  std::size_t characters_ = 0;  ///< before `at_`
};

/// An array with an object for each step.
void append_trace_json(std::string& out, const Review& review, Voice voice);

/// An indented line for each step.
void append_trace_text(std::string& out, const Review& review, const Rational& target, Voice voice);

}  // namespace make24
