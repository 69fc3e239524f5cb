#include "batch/statistics/levels.hpp"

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
  const std::string_view level = name(rate_puzzle(puzzle, rules_, hook));
  lock.lock();
  if (known_.size() < kMostLevelsRemembered) known_.emplace(fingerprint, level);
  return level;
}

std::string_view Levels::name(Rating rating) const {
  const auto& [easy, medium, hard, unsolvable, unrated] = kRatingNames;
  if (rating.kind == Rating::Kind::unsolvable) return unsolvable;
  if (rating.kind == Rating::Kind::unrated) return unrated;
  if (rating.difficulty < bounds_.medium) return easy;
  return rating.difficulty < bounds_.hard ? medium : hard;
}

}  // namespace make24
