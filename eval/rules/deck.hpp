// The cards that hands are dealt from.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ast/hand.hpp"

namespace make24 {

/// Ranks are kept as runs, so a deck of 10^12 ranks costs no more than one of 13.
class Deck {
 public:
  static constexpr std::size_t kUnlimited = kLargestHand;

  struct Run {
    Rank first;
    Rank last;
    std::size_t copies = kUnlimited;  ///< most cards of one rank
    bool own_copies = false;          ///< given as in `1-6x3`, so `set_copies` leaves them
  };

  /// Runs may come in any order, and overlap if they have the same copies.
  explicit Deck(std::vector<Run> runs);

  void set_copies(std::size_t copies);

  /// The deck in which the ranks 11 to 13 count `value`. With a rank above 13, they are no faces.
  [[nodiscard]] Deck with_faces(Rank value) const;
  /// The ranks from `least` to `most`, which may be none.
  [[nodiscard]] Deck between(Rank least, Rank most) const;

  [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }
  [[nodiscard]] std::uint64_t count_ranks() const;
  /// Exact up to `kLargestHand`, which also stands for any more.
  [[nodiscard]] std::size_t count_cards() const;
  /// Ranks are counted from 0, upward.
  [[nodiscard]] Rank rank(std::uint64_t index) const;
  /// Zero for a rank that is not in the deck.
  [[nodiscard]] std::size_t copies(Rank rank) const;
  /// `1-10,25,50`, `1-6x3,7-10x4`
  [[nodiscard]] std::string to_string() const;

 private:
  std::vector<Run> runs_;  ///< ascending and disjoint
};

}  // namespace make24
