// The rules' test of a step, in the form that the inner loops need.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <numeric>

#include "eval/values.hpp"
#include "solver/classic/fraction.hpp"

namespace make24 {

/// Works out once which of a few quick tests will do, so that the usual games pay nothing for the
/// others.
class StepCheck {
 public:
  explicit StepCheck(const StepRule& rule)
      : test_(test_for(rule)), values_(rule.values), max_step_(rule.max_step.value_or(kNoMost)) {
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

  [[nodiscard]] bool admit(const Rational& value) const {
    return allows(values_, value) && (max_step_ == kNoMost || is_within(max_step_, value));
  }

 private:
  enum class Test : std::uint8_t { none, sign, whole, full };
  static constexpr std::int64_t kNoMost = 0;

  static Test test_for(const StepRule& rule) {
    if (rule.max_step) return Test::full;
    switch (rule.values) {
      case Values::rational: return Test::none;
      case Values::nonnegative: return Test::sign;
      case Values::whole: return Test::whole;
      default: return Test::full;
    }
  }

  /// A refusal has a zero below the line. By value, so that the caller's stays in registers.
  [[nodiscard, gnu::noinline, gnu::pure]] Fraction reduced_if_allowed(Fraction value) const {
    const Fraction refused(0, 0);
    const bool any_sign = values_ == Values::rational || values_ == Values::integer;
    if (!any_sign && value.top < (values_ == Values::whole ? 1 : 0)) return refused;
    if (values_ != Values::rational && values_ != Values::nonnegative) {
      const std::optional<std::int64_t> whole = value.to_integer();
      if (!whole) return refused;
      value = {*whole, 1};
    }
    const std::int64_t larger = std::max(value.abs().top, value.bottom);
    if (max_step_ == kNoMost || larger <= max_step_) return value;
    const std::int64_t common = std::gcd(value.top, value.bottom);
    return larger / common <= max_step_ ? Fraction(value.top / common, value.bottom / common)
                                        : refused;
  }

  Test test_;
  Values values_;
  std::int64_t max_step_;
};

}  // namespace make24
