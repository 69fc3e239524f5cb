// The counts of some answers: by verdict, against existing labels, by puzzle, and as votes.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <utility>

#include "batch/statistics/samples_by_puzzle.hpp"

namespace make24 {

template <typename Count>
struct VerdictCounts {
  std::array<Count, kVerdictNames.size()> verdicts{};
  Count labelled = 0;
  Count wrongly_accepted = 0;  ///< labelled correct, and not so
  Count wrongly_rejected = 0;

  void add(const AnswerOutcome& outcome) {
    ++verdicts[static_cast<std::size_t>(outcome.verdict)];
    if (!outcome.label) return;
    ++labelled;
    if (*outcome.label != outcome.correct())
      ++(*outcome.label ? wrongly_accepted : wrongly_rejected);
  }

  [[nodiscard]] std::uint64_t count(Verdict verdict) const {
    return verdicts[static_cast<std::size_t>(verdict)];
  }
  [[nodiscard]] std::uint64_t answers() const {
    std::uint64_t sum = 0;
    for (const Count each : verdicts) sum += each;
    return sum;
  }
  [[nodiscard]] std::uint64_t disagreements() const { return wrongly_accepted + wrongly_rejected; }
};

struct Tally : VerdictCounts<std::uint64_t> {
  /// What it has to remember.
  struct Needs {
    SamplesByPuzzle::Keep puzzles = SamplesByPuzzle::Keep::pooled;
    bool votes = false;
  };

  Tally() : Tally(Needs{}) {}
  explicit Tally(Needs needs) : puzzles(needs.puzzles), counts_votes(needs.votes) {}

  void add(const AnswerOutcome& outcome) {
    VerdictCounts::add(outcome);
    add_samples(outcome.puzzle, outcome.ballot, {1, outcome.correct() ? 1U : 0U});
  }
  void add_samples(Fingerprint puzzle, Fingerprint ballot, Samples samples) {
    if (puzzle == 0) {
      without_puzzle += samples.count;
      return;
    }
    puzzles.add(puzzle, samples);
    if (counts_votes) votes[{puzzle, ballot}] += samples;
  }

  /// Where all are kept.
  [[nodiscard]] std::uint64_t puzzle_count() const { return puzzles.size() + without_puzzle; }

  SamplesByPuzzle puzzles;
  std::uint64_t without_puzzle = 0;  ///< each counts as a puzzle that was not solved
  std::map<std::pair<Fingerprint, Fingerprint>, Samples> votes;  ///< by puzzle and ballot
  bool counts_votes;
  WorkingCounts working;
};

}  // namespace make24
