#pragma once

#include <cstdint>

#include "eval/rational.hpp"

namespace make24 {

/// What a step may produce. A card is not a step, so a zero card is always allowed.
enum class Values : std::uint8_t { rational, nonnegative, whole };

inline bool allows(Values values, const Rational& result) {
  if (values == Values::whole) return result.is_integer() && result.sign() > 0;
  return values == Values::rational || result.sign() >= 0;
}

}  // namespace make24
