// Counting verdicts: in all, by group, by puzzle for pass@k, and against existing labels.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "verify/verdict.hpp"

namespace make24 {

struct Samples {
  std::uint64_t count = 0;
  std::uint64_t correct = 0;
};

/// The chance that `k` of the samples, drawn without replacement, hold a correct one: the unbiased
/// estimate of Chen et al., "Evaluating Large Language Models Trained on Code". `k` is at most
/// their count.
double pass_at(Samples samples, std::uint64_t k);

struct Tally {
  std::array<std::uint64_t, kVerdictNames.size()> verdicts{};
  std::uint64_t labelled = 0;
  std::uint64_t wrongly_accepted = 0;  ///< labelled correct, and not so
  std::uint64_t wrongly_rejected = 0;
  std::unordered_map<std::string, Samples> puzzles;
  std::uint64_t without_puzzle = 0;  ///< pass@k counts each as a puzzle that was not solved

  /// `puzzle` is empty for a row that has none.
  void add(Verdict verdict, std::optional<bool> label, const std::string& puzzle);
  void add(const Tally& other);

  [[nodiscard]] std::uint64_t count(Verdict verdict) const {
    return verdicts[static_cast<std::size_t>(verdict)];
  }
  [[nodiscard]] std::uint64_t answers() const;
  [[nodiscard]] std::uint64_t disagreements() const { return wrongly_accepted + wrongly_rejected; }
  [[nodiscard]] std::uint64_t puzzle_count() const { return puzzles.size() + without_puzzle; }
  /// Of any one puzzle; zero if there are no puzzles.
  [[nodiscard]] std::uint64_t fewest_samples() const;
  /// The mean over puzzles. It is undefined if one has fewer than `k` samples.
  [[nodiscard]] std::optional<double> pass_at(std::uint64_t k) const;
};

class Totals {
 public:
  struct Group {
    std::string name;
    Tally tally;
  };

  Tally all;

  /// The reference lasts until another group is asked for.
  Tally& group(const std::string& name);
  /// In the order in which they first appeared.
  [[nodiscard]] const std::vector<Group>& groups() const { return groups_; }

  void add(const Totals& later);

 private:
  std::vector<Group> groups_;
  std::unordered_map<std::string, std::size_t> positions_;
};

}  // namespace make24
