#include "rules/rules.hpp"

namespace make24 {

std::string OperatorSet::to_string() const {
  std::string text;
  for (const OperatorTraits& each : kOperators) {
    if (contains(each.op)) text += each.plain;
  }
  return text;
}

std::string print_puzzle(const Puzzle& puzzle) {
  return print_hand(puzzle.cards) + " -> " + puzzle.target.to_string();
}

std::string print_puzzle_briefly(const Puzzle& puzzle) {
  return puzzle.target == kClassicTarget ? print_hand(puzzle.cards) : print_puzzle(puzzle);
}

std::string print_dealt_puzzle(const Puzzle& puzzle, const Game& game) {
  return game.targets ? print_puzzle(puzzle) : print_puzzle_briefly(puzzle);
}

Game Game::countdown() {
  return {.rules = {.use = Use::some, .values = Values::whole},
          .targets = TargetRange{101, 999},
          .size = 6,
          .deck = Deck({{1, 10, 2}, {25, 25, 1}, {50, 50, 1}, {75, 75, 1}, {100, 100, 1}})};
}

}  // namespace make24
