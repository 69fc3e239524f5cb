#pragma once

#include <cstddef>
#include <utility>

namespace make24 {

/// A stable sort for no more items than a hand has cards. std::stable_sort would allocate, and
/// take the compiler ten times the code for each type.
template <typename Items, typename Precedes>
void sort_few(Items& items, Precedes precedes) {
  for (std::size_t next = 1; next < items.size(); ++next) {
    for (std::size_t at = next; at > 0 && precedes(items[at], items[at - 1]); --at)
      std::swap(items[at], items[at - 1]);
  }
}

}  // namespace make24
