#include "batch/statistics/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "batch/statistics/distributions.hpp"

namespace make24 {
namespace {

/// Rounded once, so that equal differences such as 2/3 - 1/3 and 1/3 - 0 come out equal.
double difference_of(Samples one, Samples other) {
  const auto product = [](std::uint64_t a, std::uint64_t b) {
    return static_cast<double>(a) * static_cast<double>(b);
  };
  return (product(one.correct, other.count) - product(other.correct, one.count)) /
         product(one.count, other.count);
}

/// The difference is a product: the share of puzzles that are no tie, times the lead among those.
/// Zou and Donner's rule joins the exact intervals of the two. An end is 0 just when the lead's is.
void use_sign_test(double size_of_difference, Comparison& result) {
  const std::uint64_t untied = result.wins + result.losses;
  const double share = static_cast<double>(untied) / static_cast<double>(result.puzzles);
  const ConfidenceInterval shares = exact_binomial_interval(untied, result.puzzles - untied);
  const auto lower_end = [&](std::uint64_t wins, std::uint64_t losses) {
    const double estimate = (static_cast<double>(wins) - static_cast<double>(losses)) /
                            static_cast<double>(result.puzzles);
    const double least_lead = 2 * exact_binomial_interval(wins, losses).low - 1;
    const double worst_share = least_lead > 0 ? shares.low : shares.high;
    const double margin =
        std::hypot(estimate - share * least_lead, least_lead * (share - worst_share));
    return std::max(estimate - margin, -1.0) * size_of_difference;
  };
  result.test = Comparison::Test::sign;
  result.p = sign_test_p_value(result.wins, result.losses);
  result.interval = {lower_end(result.wins, result.losses), -lower_end(result.losses, result.wins)};
}

void use_paired_t_test(std::span<const double> differences, Comparison& result) {
  const auto count = static_cast<double>(differences.size());
  const double mean = result.difference;
  double squares = 0;
  for (const double each : differences) squares += (each - mean) * (each - mean);
  const double error = std::sqrt(squares / (count - 1) / count);
  const double margin = student_95(count - 1) * error;
  result.test = Comparison::Test::paired_t;
  result.p = student_p_value(mean / error, count - 1);
  result.interval = {std::max(mean - margin, -1.0), std::min(mean + margin, 1.0)};
}

void test_differences(std::span<const double> differences, Comparison& result) {
  double largest = 0;
  for (const double each : differences) {
    largest = std::max(largest, std::abs(each));
    if (each != 0) ++(each > 0 ? result.wins : result.losses);
  }
  result.difference = std::accumulate(differences.begin(), differences.end(), 0.0) /
                      static_cast<double>(differences.size());
  // Where differences have one size, their signs are all that there is, and that test is exact.
  const auto has_other_size = [&](double each) { return each != 0 && std::abs(each) != largest; };
  if (std::ranges::any_of(differences, has_other_size))
    return use_paired_t_test(differences, result);
  use_sign_test(largest > 0 ? largest : 1, result);
}

std::optional<Comparison> compare_pair(const Tally& first, const Tally& second) {
  Comparison result;
  std::vector<double> differences;
  first.puzzles.for_each([&](const SamplesByPuzzle::Entry& entry) {
    const Samples* other = second.puzzles.find(entry.puzzle);
    if (other == nullptr) return;
    result.first_share += entry.samples.share();
    result.second_share += other->share();
    differences.push_back(difference_of(entry.samples, *other));
  });
  if (differences.empty()) return std::nullopt;
  result.puzzles = differences.size();
  result.first_share /= static_cast<double>(result.puzzles);
  result.second_share /= static_cast<double>(result.puzzles);
  test_differences(differences, result);
  return result;
}

void adjust_by_holm(std::vector<Comparison>& comparisons) {
  std::vector<Comparison*> rising;
  rising.reserve(comparisons.size());
  for (Comparison& each : comparisons) rising.push_back(&each);
  std::ranges::sort(rising, {}, &Comparison::p);
  double highest = 0;
  for (std::size_t rank = 0; rank < rising.size(); ++rank) {
    highest = std::max(highest, static_cast<double>(rising.size() - rank) * rising[rank]->p);
    rising[rank]->p_holm = std::min(highest, 1.0);
  }
}

}  // namespace

std::vector<Comparison> compare_groups(const GroupTallies& groups) {
  std::vector<Comparison> comparisons;
  Tally one;
  Tally other;
  for (std::size_t first = 0; first < groups.size(); ++first) {
    for (std::size_t second = first + 1; second < groups.size(); ++second) {
      auto pair = compare_pair(groups.tally(first, one), groups.tally(second, other));
      if (!pair) continue;
      pair->first = groups.name(first);
      pair->second = groups.name(second);
      comparisons.push_back(std::move(*pair));
    }
  }
  adjust_by_holm(comparisons);
  return comparisons;
}

}  // namespace make24
