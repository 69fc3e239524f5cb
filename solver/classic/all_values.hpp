// Questions that are answered by looking at every value of a hand. These functions throw Stopped.
#pragma once

#include <optional>
#include <span>

#include "eval/rules/game.hpp"
#include "solver/solve.hpp"
#include "solver/workspace.hpp"

namespace make24 {

/// Keeps in `best` the value nearest to the target, so that it outlasts a Stopped. Of two equally
/// near values it takes the lower.
void scan_for_closest(const Puzzle& puzzle, Workspace& workspace, std::optional<Closest>& best);

/// Sets `made[t - targets.first]` for each target t that the hand makes.
void mark_all_values(const Hand& hand, TargetRange targets, Workspace& workspace,
                     std::span<std::uint8_t> made);

}  // namespace make24
