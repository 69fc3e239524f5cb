#include "batch/statistics/levels.hpp"

#include "solver/puzzles/splits.hpp"
#include "solver/solve.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMostLevelsRemembered = 100'000;

}  // namespace

Rating rate_puzzle(const Puzzle& puzzle, const Rules& rules, const Hook& hook) {
  const Limits limits{.memory = std::size_t{256} << 20U, .effort = 15'000'000, .hook = hook};
  const Solutions found = solve(puzzle, rules, {.first = true, .rate = true}, limits);
  if (found.difficulty) return {Rating::Kind::rated, *found.difficulty};
  return {found.solvable == false ? Rating::Kind::unsolvable : Rating::Kind::unrated};
}

std::string_view Levels::name(const Puzzle& puzzle, Fingerprint fingerprint, const Hook& hook) {
  std::unique_lock lock(mutex_);
  if (const auto known = known_.find(fingerprint); known != known_.end()) return known->second;
  lock.unlock();
  Rating rating = rate_puzzle(puzzle, game_.rules, hook);
  lock.lock();
  if (rating.kind == Rating::Kind::rated && !could_deal(game_, puzzle, HoldOut::puzzle)) {
    rating = {};
    // The least is kept, so that the threads' order does not matter.
    const std::string text = print_puzzle(puzzle);
    if (foreign_puzzle_.empty() || text < foreign_puzzle_) foreign_puzzle_ = text;
  }
  const std::string_view level = level_name(rating, bounds_);
  if (known_.size() < kMostLevelsRemembered) known_.emplace(fingerprint, level);
  return level;
}

std::string_view level_name(Rating rating, LevelBounds bounds) {
  const auto& [easy, medium, hard, unsolvable, unrated] = kRatingNames;
  if (rating.kind == Rating::Kind::unsolvable) return unsolvable;
  if (rating.kind == Rating::Kind::unrated) return unrated;
  if (rating.difficulty < bounds.medium) return easy;
  return rating.difficulty < bounds.hard ? medium : hard;
}

}  // namespace make24
