#pragma once

#include <functional>
#include <optional>
#include <span>

#include "ast/tree.hpp"
#include "eval/rational.hpp"

namespace make24 {

/// Finds a plan that uses all of some cards, in any order. The engines for large hands cut a puzzle
/// down, and leave what remains to whichever engine the strategy has put behind this.
using Planner =
    std::function<std::optional<Tree>(std::span<const Rational> cards, const Rational& target)>;

}  // namespace make24
