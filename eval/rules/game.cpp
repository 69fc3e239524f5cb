#include "eval/rules/game.hpp"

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

Game Game::tinyzero() {
  return {.targets = TargetRange{1, 100}, .size = 3, .deck = Deck({{1, 100}}), .largest_size = 4};
}

Game Game::four_fours() {
  return {.rules = {.extras = {Extra::power, Extra::sqrt, Extra::factorial, Extra::join,
                               Extra::point, Extra::negation}},
          .targets = TargetRange{1, 100},
          .deck = Deck({{4, 4}}),
          .every_target = true,
          .of_digits = true};
}

Game Game::year() {
  Game game = four_fours();
  game.rules.extras.insert(Extra::double_factorial);
  game.rules.extras.insert(Extra::zero_to_zero);
  game.deck = Deck({{0, 9}});
  return game;
}

Game Game::train() {
  return {.rules = {.keep_order = true}, .target = 10, .deck = Deck({{0, 9}}), .of_digits = true};
}

Game Game::krypto() {
  return {.rules = {.values = Values::whole_or_zero},
          .targets = TargetRange{1, 25},
          .size = 5,
          .deck = Deck({{1, 6, 3}, {7, 10, 4}, {11, 17, 2}, {18, 25, 1}}),
          .target_is_card = true};
}

std::optional<Hand> Game::only_hand() const {
  if (deck.count_ranks() != 1 || largest_size || deck.count_cards() < size) return std::nullopt;
  return Hand(size, as_dealt().deck.rank(0));
}

bool Game::take_target_card(Puzzle& puzzle) const {
  if (!target_is_card || puzzle.cards.size() != most_cards() + 1) return false;
  puzzle.target = puzzle.cards.back();
  puzzle.cards.pop_back();
  return true;
}

}  // namespace make24
