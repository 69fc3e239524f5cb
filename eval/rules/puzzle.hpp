// A hand with its target.
#pragma once

#include <string>

#include "ast/hand.hpp"
#include "eval/rational.hpp"

namespace make24 {

inline constexpr int kClassicTarget = 24;

struct Puzzle {
  Hand cards;
  Rational target;

  bool operator==(const Puzzle&) const = default;
};

/// `3 3 8 8 -> 24`
std::string print_puzzle(const Puzzle& puzzle);

/// As `print_puzzle`, but `3 3 8 8` where the target is the classic one.
std::string print_puzzle_briefly(const Puzzle& puzzle);

}  // namespace make24
