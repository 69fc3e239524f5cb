#include "batch/statistics/distributions.hpp"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/beta.hpp>
#include <cmath>

namespace make24 {
namespace {

using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
using Student = boost::math::students_t_distribution<double, InDoubles>;

}  // namespace

double student_95(double degrees_of_freedom) {
  return quantile(Student(degrees_of_freedom), 0.975);
}

double student_p_value(double t, double degrees_of_freedom) {
  return 2 * cdf(Student(degrees_of_freedom), -std::abs(t));
}

double sign_test_p_value(std::uint64_t heads, std::uint64_t tails) {
  if (heads == tails) return 1;
  const auto fewer = static_cast<double>(std::min(heads, tails));
  const auto more = static_cast<double>(std::max(heads, tails));
  return std::min(1.0, 2 * boost::math::ibeta(more, fewer + 1, 0.5, InDoubles()));
}

ConfidenceInterval exact_binomial_interval(std::uint64_t successes, std::uint64_t failures) {
  const auto least_chance = [](std::uint64_t hits, std::uint64_t misses) {
    if (hits == 0) return 0.0;
    return boost::math::ibeta_inv(static_cast<double>(hits), static_cast<double>(misses + 1), 0.025,
                                  InDoubles());
  };
  return {least_chance(successes, failures), 1 - least_chance(failures, successes)};
}

}  // namespace make24
