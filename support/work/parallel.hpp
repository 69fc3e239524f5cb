#pragma once

#include <cstddef>
#include <functional>

#include "support/work/budget.hpp"

namespace make24 {

/// Runs `work` for each index below `count`, on the budget's threads, which take the indexes in
/// rising order. `worker` is below that thread count, and the caller is worker 0. The first
/// exception ends the loop and is thrown here. A loop inside another runs on its own thread alone.
///
/// There is no pool: no thread outlives the call, so a process may fork between calls.
void parallel_for(std::size_t count, Budget& budget,
                  const std::function<void(std::size_t index, unsigned worker)>& work);

}  // namespace make24
