// Accuracy by difficulty, for a report. Rating is slow, so a bounded sample of puzzles is rated.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "batch/statistics/levels.hpp"
#include "batch/statistics/tally.hpp"

namespace make24 {

struct DifficultyCurve {
  struct Band {
    Rating::Kind kind;
    unsigned from = 0;  ///< if rated, the difficulty is at least this and below `to`
    unsigned to = 0;
    Tally tally;
  };

  std::vector<Band> bands;  ///< rising, and none is empty
  std::size_t puzzles = 0;
  bool is_sample = false;
};

/// Keeps the puzzles with the lowest fingerprints, each with all of its answers.
class PuzzleSample {
 public:
  void add(const AnswerOutcome& outcome, Puzzle&& puzzle);

  /// Throws Stopped.
  [[nodiscard]] DifficultyCurve rate(const Rules& rules, const Limits& limits) const;

 private:
  struct Answered {
    Puzzle puzzle;
    Samples samples;
  };

  std::map<Fingerprint, Answered> puzzles_;
  Fingerprint highest_ = UINT64_MAX;
  std::size_t cost_ = 0;
};

}  // namespace make24
