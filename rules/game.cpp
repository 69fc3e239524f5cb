#include "rules/game.hpp"

namespace make24 {

std::string print_dealt_puzzle(const Puzzle& puzzle, const Game& game) {
  return game.targets ? print_puzzle(puzzle) : print_puzzle_briefly(puzzle);
}

Game Game::as_dealt() const {
  Game game = *this;
  if (rules.faces) game.deck = deck.with_faces(*rules.faces);
  return game;
}

Game Game::countdown() {
  return {.rules = {.use = Use::some, .values = Values::whole},
          .targets = TargetRange{101, 999},
          .size = 6,
          .deck = Deck({{1, 10, 2}, {25, 25, 1}, {50, 50, 1}, {75, 75, 1}, {100, 100, 1}})};
}

}  // namespace make24
