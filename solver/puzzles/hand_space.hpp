// The hands that a deck can give: counted, listed in order, or drawn uniformly.
#pragma once

#include <optional>
#include <vector>

#include "eval/rules/deck.hpp"
#include "eval/rules/rules.hpp"
#include "support/work/random.hpp"

namespace make24 {

/// Whether each order of some cards is a hand of its own.
enum class Orders : std::uint8_t { sorted, every };

class HandSpace {
 public:
  /// Throws InputError if the deck has too few cards for one hand.
  HandSpace(Deck deck, std::size_t size, Orders orders = Orders::sorted);

  /// Nothing if they are too many to count in 63 bits.
  [[nodiscard]] std::optional<std::uint64_t> count() const;
  /// The hands that leave a card of this rank in the deck.
  [[nodiscard]] std::optional<std::uint64_t> count_sparing(Rank rank) const;

  [[nodiscard]] Hand first() const;
  /// Moves on to the next sorted hand in rising order; false after the last.
  bool advance(Hand& hand) const;

  /// Every choice of cards is as likely as any other: `1 1 1 1` as `1 2 3 4`.
  void draw(Random& random, Hand& hand) const;

 private:
  bool fill_from(Hand& hand, std::size_t at, Rank least) const;
  [[nodiscard]] bool respects_copies(const Hand& hand) const;
  void draw_ignoring_copies(Random& random, Hand& hand) const;
  void draw_by_counts(Random& random, Hand& hand) const;

  Deck deck_;
  std::size_t size_;
  Orders orders_;
  bool has_limited_copies_;
  /// For a small deck with limited copies: the hands of each size from the ranks from each index
  /// on.
  std::vector<std::vector<Rational>> ways_;
};

}  // namespace make24
