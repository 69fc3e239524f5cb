#include "batch/statistics/totals.hpp"

#include <algorithm>
#include <cassert>
#include <map>
#include <numeric>

namespace make24 {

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

void Tally::add(Verdict verdict, std::optional<bool> label, const std::string& puzzle) {
  const bool correct = verdict == Verdict::correct;
  ++verdicts[static_cast<std::size_t>(verdict)];
  if (label) ++labelled;
  if (label && *label != correct) ++(correct ? wrongly_rejected : wrongly_accepted);
  if (puzzle.empty()) {
    ++without_puzzle;
    return;
  }
  Samples& samples = puzzles[puzzle];
  ++samples.count;
  if (correct) ++samples.correct;
}

void Tally::add(const Tally& other) {
  for (std::size_t i = 0; i < verdicts.size(); ++i) verdicts[i] += other.verdicts[i];
  labelled += other.labelled;
  without_puzzle += other.without_puzzle;
  wrongly_accepted += other.wrongly_accepted;
  wrongly_rejected += other.wrongly_rejected;
  for (const auto& [puzzle, more] : other.puzzles) {
    Samples& samples = puzzles[puzzle];
    samples.count += more.count;
    samples.correct += more.correct;
  }
}

std::uint64_t Tally::answers() const { return std::reduce(verdicts.begin(), verdicts.end()); }

std::uint64_t Tally::fewest_samples() const {
  std::uint64_t fewest = puzzles.empty() ? 0 : UINT64_MAX;
  for (const auto& [puzzle, samples] : puzzles) fewest = std::min(fewest, samples.count);
  return fewest;
}

std::optional<double> Tally::pass_at(std::uint64_t k) const {
  if (k > fewest_samples()) return std::nullopt;
  // Summed in a fixed order, so that not even the last digit depends on how rows were batched.
  std::map<std::pair<std::uint64_t, std::uint64_t>, std::uint64_t> alike;
  for (const auto& [puzzle, samples] : puzzles) ++alike[{samples.count, samples.correct}];
  long double sum = 0;
  for (const auto& [samples, count] : alike) {
    sum += static_cast<long double>(count) * make24::pass_at({samples.first, samples.second}, k);
  }
  return static_cast<double>(sum / puzzle_count());
}

Tally& Totals::group(const std::string& name) {
  const auto [position, is_new] = positions_.try_emplace(name, groups_.size());
  if (is_new) groups_.push_back({name});
  return groups_[position->second].tally;
}

void Totals::add(const Totals& later) {
  all.add(later.all);
  for (const Group& each : later.groups_) group(each.name).add(each.tally);
}

}  // namespace make24
