// The rules' test of a step, in the form that the inner loops need.
#pragma once

#include <cassert>
#include <cstdint>

#include "eval/values.hpp"
#include "solver/classic/fraction.hpp"

namespace make24 {

/// Works out once which of a few quick tests will do, so that the usual games pay nothing for the
/// others.
class StepCheck {
 public:
  explicit StepCheck(const StepRule& rule) : test_(test_for(rule)), rule_(rule) {
    assert(rule.max_step.value_or(1) >= 1);
  }

  /// Whether a step may produce `value`. A whole value is reduced on the way, to spare later steps
  /// a division.
  [[gnu::always_inline]] bool admit(Fraction& value) const {
    if (test_ == Test::sign) return value.top >= 0;
    if (test_ == Test::none) return true;
    if (test_ == Test::full) {
      value = reduced_if_allowed(value);
      return value.bottom != 0;
    }
    const std::optional<std::int64_t> whole =
        value.top >= value.bottom ? value.to_integer() : std::nullopt;
    if (whole) value = {*whole, 1};
    return whole.has_value();
  }

  [[nodiscard]] bool admit(const Rational& value) const { return allows(rule_, value); }

 private:
  enum class Test : std::uint8_t { none, sign, whole, full };

  static Test test_for(const StepRule& rule) {
    if (rule.max_step) return Test::full;
    if (allows_fractions(rule.values))
      return allows_negatives(rule.values) ? Test::none : Test::sign;
    return rule.values == Values::whole ? Test::whole : Test::full;
  }

  /// A refusal has a zero below the line. By value, so that the caller's stays in registers.
  [[nodiscard, gnu::noinline, gnu::pure]] Fraction reduced_if_allowed(Fraction value) const {
    const Fraction refused(0, 0);
    if (!allows_sign(rule_.values, value.top)) return refused;
    if (!allows_fractions(rule_.values)) {
      const std::optional<std::int64_t> whole = value.to_integer();
      if (!whole) return refused;
      value = {*whole, 1};
    }
    if (fits_bound(value)) return value;
    value = Fraction::lowest_terms(value);
    return fits_bound(value) ? value : refused;
  }

  [[nodiscard]] bool fits_bound(Fraction value) const {
    return Rational::Terms{value.top, value.bottom}.size() <= rule_.max_step.value_or(INT64_MAX);
  }

  Test test_;
  StepRule rule_;
};

}  // namespace make24
