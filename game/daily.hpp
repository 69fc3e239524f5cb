// The daily five.
#pragma once

#include <cstdint>
#include <vector>

#include "solver/puzzles/deal.hpp"

namespace make24 {

/// Five classic puzzles that rise in difficulty, the same for everyone. `day` counts from
/// 1970-01-01. Each is from its own fifth of the solvable hands, and each fifth is gone through
/// before it is shuffled again.
std::vector<DealtPuzzle> daily_puzzles(std::uint32_t day);

}  // namespace make24
