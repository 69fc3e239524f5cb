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

constexpr bool allows_fractions(Values values) {
  return values == Values::rational || values == Values::nonnegative;
}

constexpr bool allows_negatives(Values values) {
  return values == Values::rational || values == Values::integer;
}

/// Of a result with this numerator.
constexpr bool allows_sign(Values values, std::int64_t numerator) {
  return allows_negatives(values) || numerator >= (values == Values::whole ? 1 : 0);
}

constexpr Values without_fractions(Values values) {
  if (!allows_fractions(values)) return values;
  return allows_negatives(values) ? Values::integer : Values::whole_or_zero;
}

constexpr Values without_negatives(Values values) {
  if (!allows_negatives(values)) return values;
  return allows_fractions(values) ? Values::nonnegative : Values::whole_or_zero;
}

inline bool allows(Values values, const Rational& result) {
  return allows_sign(values, result.sign()) && (allows_fractions(values) || result.is_integer());
}

/// Whether neither the numerator nor the denominator is above `most` in size.
inline bool is_within(std::int64_t most, const Rational& result) {
  const std::optional<Rational::Terms> terms = result.terms();
  return terms && terms->size() <= most;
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

inline bool allows(const StepRule& rule, Rational::Terms result) {
  return result.size() <= rule.max_step.value_or(INT64_MAX) &&
         allows_sign(rule.values, result.numerator) &&
         (result.denominator == 1 || allows_fractions(rule.values));
}

}  // namespace make24
