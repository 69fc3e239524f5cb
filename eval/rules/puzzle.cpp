#include "eval/rules/puzzle.hpp"

namespace make24 {

std::string print_puzzle(const Puzzle& puzzle) {
  return print_hand(puzzle.cards) + " -> " + puzzle.target.to_string();
}

std::string print_puzzle_briefly(const Puzzle& puzzle) {
  return puzzle.target == kClassicTarget ? print_hand(puzzle.cards) : print_puzzle(puzzle);
}

}  // namespace make24
