// Seeded boards under any rules, and a way to tell whether two stand alike.
#pragma once

#include "game/board.hpp"
#include "tests/solver/random_games.hpp"

namespace make24::testing {

/// Every other one has extras, and then few cards, so that its hints are quick.
inline Board random_board(Random& random) {
  Rules rules{.use = static_cast<Use>(random.below(2)),
              .values = static_cast<Values>(random.below(5)),
              .keep_order = random.below(3) == 0};
  if (random.below(4) == 0) rules.max_step = 12;
  if (random.below(4) == 0) {
    rules.operators = {};
    rules.operators.insert(Operator::multiply);
    rules.operators.insert(kBasicOperators[random.index(4)].op);
  }
  if (random.below(2) == 0) {
    for (std::size_t each = 0; each < kExtraNames.size(); ++each) {
      if (random.below(3) == 0) rules.extras.insert(static_cast<Extra>(each));
    }
  }
  Hand cards(2 + random.below(rules.are_general() ? 2 : 3));
  for (Card& card : cards) card = random.below(7);
  if (random.below(8) == 0)
    cards.back() = random.below(2) == 0 ? Card::fraction(1, 2) : Card::fraction(-2, 1);
  return {{cards, static_cast<int>(random.below(16)) - 2}, rules};
}

inline std::string show(const Board& board) {
  return show(board.puzzle(), board.rules()) + " allow " + board.rules().extras.to_string();
}

/// All that an undo must bring back.
inline std::string picture_of(const Board& board) {
  std::string picture = board.solved() ? "solved " : "";
  for (const auto& arrangement : board.position().arrangements()) {
    for (const Position::Entry& card : arrangement) {
      picture += std::to_string(card.id) + ':' + print(card.tree, {.style = Style::full}) + ':' +
                 card.digits + ' ';
    }
  }
  return picture;
}

}  // namespace make24::testing
