// Random numbers that are the same on every platform. The standard engines are, but the standard
// distributions are not.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace make24 {

class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  std::uint64_t bits() { return engine_(); }

  /// Uniform from 0 to `count - 1`.
  std::uint64_t below(std::uint64_t count) {
    assert(count > 0);
    const std::uint64_t uneven = -count % count;
    std::uint64_t drawn = bits();
    while (drawn < uneven) drawn = bits();
    return drawn % count;
  }

  /// A position among `size` things.
  std::size_t index(std::size_t size) { return static_cast<std::size_t>(below(size)); }

  template <typename Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t left = items.size(); left > 1; --left)
      std::swap(items[left - 1], items[index(left)]);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace make24
