// Hints for the position in play. Each gives away more than the one before.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/plan.hpp"

namespace make24 {

struct Hint {
  enum class Kind : std::uint8_t {
    last_operation,  ///< only the operator of `step`
    step,            ///< `step`, which `move` plays
    answer,
  };
  Kind kind;
  std::vector<CardId> cards;  ///< those to point at
  Step step;
  std::optional<Move> move;
  Judgement answer;  ///< of the dealt cards, and including the steps that were played
};

struct Hints {
  std::optional<bool> solvable;  ///< from here; empty if the search was stopped before it knew
  std::vector<Hint> ladder;      ///< ends with the answer; empty unless solvable
};

/// All lead to one solution: if it can, one that is not found yet.
Hints find_hints(const Board& board, const Limits& limits = {},
                 Distinct distinct = Distinct::algebraic, const IsFound& is_found = {});

}  // namespace make24
