// The distributions that intervals and tests rest on.
#pragma once

#include <cstdint>

namespace make24 {

/// A normal variable stays within so many standard deviations 95% of the time.
inline constexpr double kNormal95 = 1.959963984540054;

/// The same for Student's t.
double student_95(double degrees_of_freedom);

/// The chance that Student's t lies at least this far from zero, on either side.
double student_p_value(double t, double degrees_of_freedom);

/// The chance that a fair coin splits its throws at least so unevenly, either way.
double sign_test_p_value(std::uint64_t heads, std::uint64_t tails);

struct ConfidenceInterval {
  double low;
  double high;
};

/// Clopper and Pearson's 95% interval for the chance of a success. It leaves out a half just when
/// the sign test's p is under 0.05.
ConfidenceInterval exact_binomial_interval(std::uint64_t successes, std::uint64_t failures);

}  // namespace make24
