// The puzzles that a game can deal: counted, or drawn.
#pragma once

#include <optional>
#include <vector>

#include "eval/rules/game.hpp"
#include "solver/puzzles/hand_space.hpp"

namespace make24 {

class PuzzleSpace {
 public:
  /// With `large`, each hand has just so many large tiles. Throws InputError if the deck cannot
  /// give such a hand.
  PuzzleSpace(const Game& game, std::optional<std::size_t> large);

  /// Nothing if they are too many to count.
  [[nodiscard]] std::optional<std::uint64_t> count() const;

  /// Hands are sorted, except for digits that keep their order, as on the side of a train.
  [[nodiscard]] bool has_every_order() const { return orders_ == Orders::every; }

  /// Every size is as likely as any other, and so is every choice of cards and target. A puzzle
  /// that is drawn over allocates nothing.
  void draw(Random& random, Puzzle& puzzle) const;

 private:
  /// A hand is drawn from one pile, or from the small tiles and then the large.
  using Piles = std::vector<HandSpace>;

  [[nodiscard]] std::optional<std::uint64_t> count(const Piles& piles) const;
  void draw_freely(const Piles& piles, Random& random, Puzzle& puzzle) const;

  Rational target_;
  std::optional<TargetRange> targets_;
  std::optional<Deck> target_deck_;  ///< set where the target is one more card
  Orders orders_ = Orders::sorted;
  std::vector<Piles> by_size_;
};

}  // namespace make24
