// What a step may produce. A card is not a step, so any card is allowed.
#pragma once

#include <cstdint>
#include <optional>

#include "eval/rational.hpp"

namespace make24 {

enum class Values : std::uint8_t {
  rational,
  nonnegative,
  whole,  ///< 1, 2, 3 and so on
  whole_or_zero,
  integer,
};

inline bool allows(Values values, const Rational& result) {
  switch (values) {
    case Values::rational: break;
    case Values::nonnegative: return result.sign() >= 0;
    case Values::whole: return result.is_integer() && result.sign() > 0;
    case Values::whole_or_zero: return result.is_integer() && result.sign() >= 0;
    case Values::integer: return result.is_integer();
  }
  return true;
}

/// Whether neither the numerator nor the denominator is above `most` in size.
inline bool is_within(std::int64_t most, const Rational& result) {
  const std::optional<Rational::Terms> terms = result.terms();
  return terms && terms->numerator <= most && -terms->numerator <= most &&
         terms->denominator <= most;
}

/// No rules let a power or a factorial give a larger numerator or denominator.
inline constexpr auto kLargestStep = static_cast<std::int64_t>(kLargestCard);

/// All that the rules ask of a step's result.
struct StepRule {
  // NOLINTNEXTLINE(google-explicit-constructor): most rules set no more than the values
  StepRule(Values allowed = Values::rational, std::optional<std::int64_t> most = std::nullopt)
      : values(allowed), max_step(most) {}

  Values values;
  std::optional<std::int64_t> max_step;
  bool zero_to_zero = true;  ///< `0 ^ 0` is 1, and not undefined
};

inline bool allows(const StepRule& rule, const Rational& result) {
  return allows(rule.values, result) && (!rule.max_step || is_within(*rule.max_step, result));
}

}  // namespace make24
