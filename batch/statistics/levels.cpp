#include "batch/statistics/levels.hpp"

#include <algorithm>
#include <utility>

#include "solver/solve.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMostLevelsRemembered = 100'000;

bool could_deal(const Game& game, const Puzzle& puzzle) {
  const auto is_in_deck = [&](Card card) {
    return card.is_whole() && std::cmp_less_equal(std::ranges::count(puzzle.cards, card),
                                                  game.deck.copies(card.rank()));
  };
  const std::optional<std::int64_t> target = puzzle.target.to_integer();
  const bool has_its_target =
      game.targets ? target && *target >= game.targets->first && *target <= game.targets->last
                   : puzzle.target == game.target;
  return has_its_target && puzzle.cards.size() >= game.size &&
         puzzle.cards.size() <= game.most_cards() && std::ranges::all_of(puzzle.cards, is_in_deck);
}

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
  if (rating.kind == Rating::Kind::rated && !could_deal(game_, puzzle)) {
    rating = {};
    // The least is kept, so that the threads' order does not matter.
    const std::string text = print_puzzle(puzzle);
    if (foreign_puzzle_.empty() || text < foreign_puzzle_) foreign_puzzle_ = text;
  }
  const std::string_view level = name(rating);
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
