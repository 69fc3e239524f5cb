#include "batch/statistics/difficulty_curve.hpp"

#include <algorithm>
#include <utility>

#include "support/work/parallel.hpp"

namespace make24 {
namespace {

/// Enough for all 1,820 classic hands.
constexpr std::size_t kRatingBudget = 4000;
constexpr unsigned kMostBands = 10;

std::size_t rating_cost(const Puzzle& puzzle) {
  if (puzzle.cards.size() <= 5) return 1;
  return puzzle.cards.size() == 6 ? 8 : 40;
}

/// As many whole points as make no more than `kMostBands`.
unsigned band_width(const std::vector<Rating>& ratings) {
  unsigned least = UINT32_MAX;
  unsigned most = 0;
  for (const Rating& rating : ratings) {
    if (rating.kind != Rating::Kind::rated) continue;
    least = std::min(least, static_cast<unsigned>(rating.difficulty));
    most = std::max(most, static_cast<unsigned>(rating.difficulty));
  }
  unsigned width = 1;
  while (least < most && most / width - least / width >= kMostBands) ++width;
  return width;
}

}  // namespace

void PuzzleSample::add(const AnswerOutcome& outcome, Puzzle&& puzzle) {
  if (outcome.puzzle == 0 || outcome.puzzle > highest_) return;
  const auto [at, is_new] = puzzles_.try_emplace(outcome.puzzle);
  at->second.samples += {1, outcome.correct() ? 1U : 0U};
  if (!is_new) return;
  cost_ += rating_cost(puzzle);
  at->second.puzzle = std::move(puzzle);
  while (cost_ > kRatingBudget) {
    const auto last = std::prev(puzzles_.end());
    cost_ -= rating_cost(last->second.puzzle);
    highest_ = last->first - 1;
    puzzles_.erase(last);
  }
}

DifficultyCurve PuzzleSample::rate(const Rules& rules, const Limits& limits) const {
  const std::vector<std::pair<Fingerprint, Answered>> puzzles(puzzles_.begin(), puzzles_.end());
  std::vector<Rating> ratings(puzzles.size());
  Budget budget(limits);
  const Budget::Stage stage(budget, Activity::searching, puzzles.size());
  parallel_for(puzzles.size(), budget, [&](std::size_t at, unsigned /*worker*/) {
    budget.check();
    stage.advance();
    ratings[at] = rate_puzzle(puzzles[at].second.puzzle, rules, {});
  });

  const unsigned width = band_width(ratings);
  std::map<std::pair<Rating::Kind, unsigned>, Tally> tallies;
  for (std::size_t at = 0; at < puzzles.size(); ++at) {
    const unsigned from = static_cast<unsigned>(ratings[at].difficulty) / width * width;
    Tally& tally = tallies[{ratings[at].kind, from}];
    const Samples samples = puzzles[at].second.samples;
    // The chart needs only right and wrong.
    tally.verdicts[static_cast<std::size_t>(Verdict::correct)] += samples.correct;
    tally.verdicts[static_cast<std::size_t>(Verdict::wrong_value)] +=
        samples.count - samples.correct;
    tally.add_samples(puzzles[at].first, 0, samples);
  }
  DifficultyCurve curve{.puzzles = puzzles.size(), .is_sample = highest_ < UINT64_MAX};
  for (auto& [band, tally] : tallies) {
    curve.bands.push_back({band.first, band.second, band.second + width, std::move(tally)});
  }
  return curve;
}

}  // namespace make24
