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

bool is_left_in(const Deck& deck, const Puzzle& puzzle) {
  const auto target = static_cast<Rank>(puzzle.target.to_integer().value_or(0));
  return static_cast<std::size_t>(std::ranges::count(puzzle.cards, Card(target))) <
         deck.copies(target);
}

}  // namespace

PuzzleSpace::PuzzleSpace(const Game& game, std::optional<std::size_t> large)
    : target_(game.target), targets_(game.targets) {
  assert(game.size >= 1 && game.size <= game.most_cards());
  if (game.of_digits && game.rules.keep_order && !large && !game.target_is_card)
    orders_ = Orders::every;
  const Deck deck = game.as_dealt().deck;
  for (std::size_t size = game.size; size <= game.most_cards(); ++size) {
    Piles& piles = by_size_.emplace_back();
    if (!large) {
      piles.emplace_back(deck, size, orders_);
      continue;
    }
    if (*large > size) throw InputError(PuzzleRefusal::more_large_than_cards, *large, size);
    add_pile(piles, deck.between(0, kLeastLarge - 1), size - *large, PuzzleRefusal::too_few_small);
    add_pile(piles, deck.between(kLeastLarge, kLargestCard), *large, PuzzleRefusal::too_few_large);
  }
  if (!game.target_is_card) return;
  target_deck_ = deck;
  if (count(by_size_.back()) == 0)
    throw InputError(PuzzleRefusal::deck_too_small, deck.to_string(), game.most_cards() + 1);
}

std::optional<std::uint64_t> PuzzleSpace::count(const Piles& piles) const {
  Rational total;
  const auto add = [&](Rational puzzles, const auto& count_hands) {
    for (const HandSpace& pile : piles) {
      // More than can be counted stays so, whatever it is multiplied by.
      puzzles = puzzles * count_hands(pile).value_or(UINT64_MAX);
    }
    total = total + puzzles;
  };
  if (!target_deck_) {
    add(targets_ ? targets_->size() : 1, [](const HandSpace& pile) { return pile.count(); });
    return total.to_integer();
  }
  for (const Deck& part : {target_deck_->between(0, kLeastLarge - 1),
                           target_deck_->between(kLeastLarge, kLargestCard)}) {
    for (const Deck::Run& run : part.runs()) {
      add(run.last - run.first + 1,
          [&](const HandSpace& pile) { return pile.count_sparing(run.first); });
    }
  }
  return total.to_integer();
}

std::optional<std::uint64_t> PuzzleSpace::count() const {
  Rational total;
  for (const Piles& piles : by_size_) total = total + count(piles).value_or(UINT64_MAX);
  return total.to_integer();
}

/// The target may be a card that the hand has used up.
void PuzzleSpace::draw_freely(const Piles& piles, Random& random, Puzzle& puzzle) const {
  piles.front().draw(random, puzzle.cards);
  if (piles.size() > 1) {
    Hand large;
    piles.back().draw(random, large);
    puzzle.cards.insert(puzzle.cards.end(), large.begin(), large.end());
  }
  if (target_deck_) {
    puzzle.target = target_deck_->rank(random.below(target_deck_->count_ranks()));
  } else if (targets_) {
    puzzle.target = targets_->at(random.below(targets_->size()));
  } else {
    puzzle.target = target_;
  }
}

void PuzzleSpace::draw(Random& random, Puzzle& puzzle) const {
  // A choice of one size must take no random number, or every seed would deal other puzzles.
  const Piles& piles = by_size_[by_size_.size() == 1 ? 0 : random.index(by_size_.size())];
  do {
    draw_freely(piles, random, puzzle);
  } while (target_deck_ && !is_left_in(*target_deck_, puzzle));
}

}  // namespace make24
