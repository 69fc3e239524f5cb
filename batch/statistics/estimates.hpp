// Shares with their 95% intervals. docs/scores.md has the method.
#pragma once

#include <cstdint>
#include <optional>

#include "batch/statistics/distributions.hpp"
#include "batch/statistics/tally.hpp"

namespace make24 {

struct Estimate {
  double share;
  ConfidenceInterval interval;
};

/// The share of answers that are correct. Undefined if there are none.
std::optional<Estimate> accuracy(const Tally& tally);

/// The chance that `k` of the samples, drawn without replacement, hold a correct one: the unbiased
/// estimate of Chen et al., "Evaluating Large Language Models Trained on Code". `k` is at most
/// their count.
double pass_at(Samples samples, std::uint64_t k);

/// The mean over puzzles, all of which must have been kept. Undefined if one has fewer than `k`
/// samples.
std::optional<Estimate> pass_at(const Tally& tally, std::uint64_t k);

/// Of any one puzzle; zero if there are no puzzles.
std::uint64_t fewest_samples(const Tally& tally);

struct Vote {
  Estimate estimate;
  std::uint64_t puzzles = 0;
  std::uint64_t ties = 0;  ///< puzzles where several answers are commonest
};

/// The share of puzzles whose commonest answer is correct. A tie scores what a draw among its
/// answers would on average.
std::optional<Vote> majority_vote(const Tally& tally);

}  // namespace make24
