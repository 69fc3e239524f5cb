// Hints for the position in play. They teach before they tell.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/plan.hpp"

namespace make24 {

struct Hint {
  enum class Kind : std::uint8_t {
    fraction,        ///< no solution does without one
    aim,             ///< `step` is the last
    last_operation,  ///< only the operator of `step`
    keep,            ///< `kept` waits while `rest` is worked on
    step,            ///< `step`, which `move` plays unless a number must be written first
    answer,
  };
  /// Some cards, and what to make of them.
  struct Part {
    std::vector<Rational> values;
    Rational result;
  };

  Kind kind;
  std::vector<CardId> cards;  ///< those to point at
  Part kept;
  Part rest;
  Step step;
  std::optional<Move> move;
  Judgement answer;  ///< of the dealt cards, and including the steps that were played
};

/// How to leave a dead end.
struct WayBack {
  std::size_t steps = 0;  ///< the fewest to undo; 0 if even the dealt hand has no solution
  std::string cards;      ///< what is then on the table
};

struct Hints {
  std::optional<bool> solvable;     ///< from here; empty if the search was stopped before it knew
  std::vector<Hint> ladder;         ///< ends with the answer; empty unless solvable
  std::optional<WayBack> way_back;  ///< only if it is not solvable, and no search was stopped
};

/// All lead to one solution: the most natural one that is not found yet.
Hints find_hints(const Board& board, const Limits& limits = {},
                 Distinct distinct = Distinct::algebraic, const IsFound& is_found = {});

}  // namespace make24
