// What an answer is worth.
#pragma once

#include <cstdint>
#include <string_view>

#include "eval/rational.hpp"

namespace make24 {

enum class Scoring : std::uint8_t {
  exact,    ///< 1 for the target
  nearest,  ///< as in Countdown: 10 for the target, 7 within 5 of it, and 5 within 10
};

/// `preset` is the name given to `--rules`.
inline Scoring scoring_for(std::string_view preset) {
  return preset == "countdown" ? Scoring::nearest : Scoring::exact;
}

/// For an answer that is `distance` from the target.
inline unsigned points_for(const Rational& distance, Scoring scoring) {
  if (scoring == Scoring::exact) return distance.is_zero() ? 1 : 0;
  if (distance.is_zero()) return 10;
  if (distance <= 5) return 7;
  return distance <= 10 ? 5 : 0;
}

}  // namespace make24
