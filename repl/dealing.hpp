// Dealing for a player, who needs a hand or else the reason why there is none.
#pragma once

#include <vector>

#include "eval/rules/game.hpp"
#include "solver/puzzles/deal.hpp"
#include "support/text/input_error.hpp"

namespace make24 {

/// The search for a hand was stopped, so there may yet be one.
struct DealStopped : InputError {
  using InputError::InputError;
};

/// All the puzzles that `options` ask for. Throws InputError if there are none such.
std::vector<DealtPuzzle> deal_all(const Game& game, const DealOptions& options,
                                  const Limits& limits);

}  // namespace make24
