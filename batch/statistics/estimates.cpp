#include "batch/statistics/estimates.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <map>
#include <span>
#include <vector>

namespace make24 {
namespace {

/// Puzzles that have the same samples.
struct Cluster {
  double puzzles;
  double weight;  ///< of each, in the mean
  double score;
  double trials;  ///< what each is worth if its samples are independent
};

Estimate wilson(double share, double trials) {
  const double pull = kNormal95 * kNormal95 / trials;
  const double middle = (share + pull / 2) / (1 + pull);
  const double margin = std::sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
  return {share, {share <= 0 ? 0 : middle - margin, share >= 1 ? 1 : middle + margin}};
}

struct ClusteredMean {
  double mean;
  double effective_trials;  ///< so many independent ones would tell as much
};

/// Korn and Graubard's effective sample size, from how much the puzzles differ.
ClusteredMean mean_of(std::span<const Cluster> clusters) {
  double puzzles = 0;
  double weight = 0;
  double squared_weight = 0;
  double sum = 0;
  double trials = 0;
  for (const Cluster& each : clusters) {
    puzzles += each.puzzles;
    weight += each.puzzles * each.weight;
    squared_weight += each.puzzles * each.weight * each.weight;
    sum += each.puzzles * each.weight * each.score;
    trials += each.puzzles * each.trials;
  }
  const double mean = sum / weight;
  // A lone puzzle says nothing of others, so the interval is for that puzzle.
  if (puzzles < 2 || trials <= puzzles) return {mean, trials};

  const double if_samples_agree = weight * weight / squared_weight;
  if (mean <= 0 || mean >= 1) return {mean, if_samples_agree};
  double variance = 0;
  for (const Cluster& each : clusters) {
    variance += each.puzzles * std::pow(each.weight * (each.score - mean) / weight, 2);
  }
  variance *= puzzles / (puzzles - 1);
  const double design_effect = std::max(1.0, variance * (trials - 1) / (mean * (1 - mean)));
  const double few_puzzles = std::pow(student_95(trials - 1) / student_95(puzzles - 1), 2);
  return {mean, std::max(trials / design_effect * few_puzzles, if_samples_agree)};
}

template <typename Describe>
std::vector<Cluster> clusters_of(const Tally& tally, const Describe& describe) {
  std::map<Samples, std::uint64_t> alike;
  tally.puzzles.for_each([&](const SamplesByPuzzle::Entry& entry) { ++alike[entry.samples]; });
  std::vector<Cluster> clusters;
  clusters.reserve(alike.size() + 1);
  for (const auto& [samples, puzzles] : alike) {
    clusters.push_back(describe(static_cast<double>(puzzles), samples));
  }
  clusters.push_back({static_cast<double>(tally.without_puzzle), 1, 0, 1});
  return clusters;
}

}  // namespace

std::optional<Estimate> accuracy(const Tally& tally) {
  const Samples all{tally.answers(), tally.count(Verdict::correct)};
  if (all.count == 0) return std::nullopt;
  const ClusteredMean clustered = mean_of(clusters_of(tally, [](double puzzles, Samples samples) {
    const auto count = static_cast<double>(samples.count);
    return Cluster{puzzles, count, samples.share(), count};
  }));
  return wilson(all.share(), clustered.effective_trials);
}

double pass_at(Samples samples, std::uint64_t k) {
  assert(k <= samples.count);
  const std::uint64_t wrong = samples.count - samples.correct;
  if (wrong < k) return 1;
  long double all_wrong = 1;
  for (std::uint64_t drawn = 0; drawn < k; ++drawn) {
    all_wrong *= static_cast<long double>(wrong - drawn) / (samples.count - drawn);
  }
  return static_cast<double>(1 - all_wrong);
}

std::optional<Estimate> pass_at(const Tally& tally, std::uint64_t k) {
  if (k > fewest_samples(tally)) return std::nullopt;
  const ClusteredMean all = mean_of(clusters_of(tally, [k](double puzzles, Samples samples) {
    const double draws = static_cast<double>(samples.count) / static_cast<double>(k);
    return Cluster{puzzles, 1, pass_at(samples, k), draws};
  }));
  return wilson(all.mean, all.effective_trials);
}

std::uint64_t fewest_samples(const Tally& tally) {
  std::uint64_t fewest = tally.puzzles.size() == 0 ? 0 : UINT64_MAX;
  tally.puzzles.for_each(
      [&](const SamplesByPuzzle::Entry& entry) { fewest = std::min(fewest, entry.samples.count); });
  return fewest;
}

std::optional<Vote> majority_vote(const Tally& tally) {
  Vote vote{.puzzles = tally.without_puzzle};
  double solved = 0;
  for (auto at = tally.votes.begin(); at != tally.votes.end(); ++vote.puzzles) {
    std::uint64_t most = 0;
    Samples winners;
    for (const Fingerprint puzzle = at->first.first;
         at != tally.votes.end() && at->first.first == puzzle; ++at) {
      const Samples samples = at->second;
      if (at->first.second == 0 || samples.count < most) continue;
      if (samples.count > most) winners = {};
      most = samples.count;
      winners += samples;
    }
    if (most > 0) solved += winners.share();
    if (winners.count > most) ++vote.ties;
  }
  if (vote.puzzles == 0) return std::nullopt;
  const auto puzzles = static_cast<double>(vote.puzzles);
  vote.estimate = wilson(solved / puzzles, puzzles);
  return vote;
}

}  // namespace make24
