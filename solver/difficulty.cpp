#include "solver/difficulty.hpp"

#include <cmath>

#include "solver/solve_with.hpp"

namespace make24 {

double difficulty(const Puzzle& puzzle, Tables& tables) {
  const Solutions found = solve_with(tables, puzzle, {.limit = 1000});
  return std::round(1000 / std::sqrt(static_cast<double>(found.list.size()))) / 100;
}

}  // namespace make24
