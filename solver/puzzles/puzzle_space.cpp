#include "solver/puzzles/puzzle_space.hpp"

#include "solver/puzzles/refusal.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

/// Countdown's large tiles are 25, 50, 75 and 100.
constexpr Rank kLeastLarge = 25;

void add_pile(std::vector<HandSpace>& piles, const Deck& deck, std::size_t size,
              PuzzleRefusal refusal) {
  if (deck.count_cards() < size) throw InputError(refusal, size, deck.count_cards(), kLeastLarge);
  if (size > 0) piles.emplace_back(deck, size);
}

}  // namespace

PuzzleSpace::PuzzleSpace(const Game& game, std::optional<std::size_t> large)
    : target_(game.target), targets_(game.targets) {
  assert(game.size >= 1 && game.size <= game.most_cards());
  const Deck deck = game.as_dealt().deck;
  for (std::size_t size = game.size; size <= game.most_cards(); ++size) {
    Piles& piles = by_size_.emplace_back();
    if (!large) {
      piles.emplace_back(deck, size);
      continue;
    }
    if (*large > size) throw InputError(PuzzleRefusal::more_large_than_cards, *large, size);
    add_pile(piles, deck.between(0, kLeastLarge - 1), size - *large, PuzzleRefusal::too_few_small);
    add_pile(piles, deck.between(kLeastLarge, kLargestCard), *large, PuzzleRefusal::too_few_large);
  }
}

std::optional<std::uint64_t> PuzzleSpace::count() const {
  Rational total;
  for (const Piles& piles : by_size_) {
    Rational puzzles = targets_ ? targets_->size() : 1;
    for (const HandSpace& pile : piles) {
      const std::optional<std::uint64_t> hands = pile.count();
      if (!hands) return std::nullopt;
      puzzles = puzzles * *hands;
    }
    total = total + puzzles;
  }
  return total.to_integer();
}

Puzzle PuzzleSpace::draw(Random& random) const {
  // A choice of one size must take no random number, or every seed would deal other puzzles.
  const Piles& piles = by_size_[by_size_.size() == 1 ? 0 : random.index(by_size_.size())];
  Puzzle puzzle{piles.front().draw(random), target_};
  if (piles.size() > 1) {
    for (const Card card : piles.back().draw(random)) puzzle.cards.push_back(card);
  }
  if (targets_) puzzle.target = targets_->at(random.below(targets_->size()));
  return puzzle;
}

}  // namespace make24
