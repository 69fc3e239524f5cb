// Which cards each number of an answer spends, where `join` or `point` lets it be more than one.
#pragma once

#include <optional>
#include <vector>

#include "ast/tree.hpp"
#include "eval/rules/rules.hpp"
#include "verify/fault.hpp"

namespace make24 {

/// For each number from left to right, the places of its cards in the hand.
using CardPlaces = std::vector<std::vector<std::size_t>>;

struct CardMatch {
  std::optional<CardPlaces> places;
  bool gave_up = false;  ///< so there may be a match after all
};

/// `12` may be a card or two, and `0.4` may spend a 0 or not, so every way is tried.
CardMatch match_cards(const Tree& tree, const Hand& cards, const Rules& rules);

struct Mismatch {
  fault::WrongCards wrong;
  const Node* number = nullptr;  ///< the first that lacks a card
};

/// What is wrong when each number takes the first cards that it can, in any order.
Mismatch find_mismatch(const Tree& tree, const Hand& cards, const Rules& rules);

}  // namespace make24
