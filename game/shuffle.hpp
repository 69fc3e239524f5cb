// A shuffle that is the same on every platform, as std::shuffle is not.
#pragma once

#include <utility>
#include <vector>

#include "support/work/random.hpp"

namespace make24 {

/// Worksheet codes and the daily five depend on the order in which it draws.
template <typename Item>
void shuffle_portably(std::vector<Item>& items, Random& random) {
  for (std::size_t left = items.size(); left > 1; --left) {
    std::swap(items[left - 1], items[random.index(left)]);
  }
}

}  // namespace make24
