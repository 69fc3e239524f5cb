#include "game/daily.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "solver/solve.hpp"
#include "support/work/random.hpp"

namespace make24 {
namespace {

constexpr std::size_t kSolvableClassicHands = 1362;
constexpr std::size_t kPuzzlesADay = 5;
constexpr std::size_t kDaysInCycle = kSolvableClassicHands / kPuzzlesADay;

std::vector<std::size_t> shuffled_days(std::uint64_t seed) {
  std::vector<std::size_t> days(kDaysInCycle);
  std::iota(days.begin(), days.end(), 0);
  Random random(seed);
  random.shuffle(days);
  return days;
}

}  // namespace

std::vector<DealtPuzzle> daily_puzzles(std::uint32_t day) {
  std::vector<DealtPuzzle> hands =
      deal(Game{}, {.count = kSolvableClassicHands, .unique = true}).puzzles;
  std::ranges::sort(hands, {}, [](const DealtPuzzle& hand) {
    return std::tie(hand.difficulty, hand.puzzle.cards);
  });
  // The hands that do not fill a fifth are the easiest.
  const std::size_t first = kSolvableClassicHands % kPuzzlesADay;
  const std::uint64_t cycle = day / kDaysInCycle;
  std::vector<DealtPuzzle> five;
  for (std::size_t fifth = 0; fifth < kPuzzlesADay; ++fifth) {
    const std::size_t place = shuffled_days(cycle * kPuzzlesADay + fifth)[day % kDaysInCycle];
    DealtPuzzle& chosen = five.emplace_back(hands.at(first + fifth * kDaysInCycle + place));
    chosen.tree = solve(chosen.puzzle, {}, {.first = true, .order = Order::natural}).trees.at(0);
  }
  return five;
}

}  // namespace make24
