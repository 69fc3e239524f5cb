// Solutions of large hands by luck. Finding none proves nothing. These functions throw Stopped.
#pragma once

#include <optional>
#include <span>

#include "solver/selections.hpp"
#include "solver/workspace.hpp"
#include "support/work/random.hpp"

namespace make24 {

/// Shrinks the hand in several ways, and gives each small puzzle to `plan_for`. Every card is used.
std::optional<Tree> guess_plan(std::span<const Rational> hand, const Rational& target,
                               Workspace& workspace, Random& random, const Planner& plan_for);

/// For a hand with too many selections to try them all: the first few small ones, then guesses on
/// ever more of its last cards.
std::optional<Tree> guess_selection(const Selection& all, const Rational& target,
                                    Workspace& workspace, Random& random, const Planner& plan_for);

}  // namespace make24
