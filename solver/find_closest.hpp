#pragma once

#include <optional>

#include "solver/solve.hpp"
#include "solver/tables.hpp"

namespace make24 {

/// Keeps in `best` the value nearest to the target, so that it outlasts a Stopped. Of two equally
/// near values it takes the lower.
void find_closest(const Puzzle& puzzle, Tables& tables, std::optional<Closest>& best);

}  // namespace make24
