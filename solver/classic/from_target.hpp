// The search's answers about a small hand. The cards are sorted unless their order is kept, and all
// are used. These functions throw Stopped.
#pragma once

#include <optional>
#include <span>

#include "solver/classic/workspace.hpp"

namespace make24 {

bool search_makes(std::span<const Rational> cards, const Rational& target, Workspace& workspace);

/// `only` narrows the values that the rules allow.
std::optional<Tree> plan_by_search(std::span<const Rational> cards, const Rational& target,
                                   Workspace& workspace, std::optional<Values> only = std::nullopt);

}  // namespace make24
