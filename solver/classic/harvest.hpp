#pragma once

#include <array>
#include <span>
#include <vector>

#include "solver/hash_index.hpp"

namespace make24 {

/// Gathers the distinct numbers among very many, in the order in which they first come, for a table
/// that is laid out in some other way. It works in batches, to wait for many cache misses at once.
template <typename Number>
class Harvest {
 public:
  Harvest(std::uint64_t expected, Budget& budget) : memory_(budget) {
    // The most whose index is 2 MiB. A larger one misses the cache more than growing costs.
    constexpr std::uint64_t kMostReserved = (1U << 17U) - 1;
    const auto room = static_cast<std::size_t>(std::min(expected, kMostReserved));
    index_.reserve(room, memory_);
    make_room(values_, room, memory_);
  }

  /// A number keeps every bit of the marks that it has come with.
  [[gnu::always_inline]] void add(const Number& value, std::uint8_t mark = 0) {
    batch_[waiting_].value = value;
    batch_[waiting_].mark = mark;
    if (++waiting_ == batch_.size()) settle();
  }

  /// Must be called after the last `add`.
  [[gnu::noinline]] void settle() {
    const std::span batch(batch_.data(), std::exchange(waiting_, 0));
    for (Arrival& each : batch) index_.prefetch(each.hash = each.value.hash());
    make_room(values_, batch.size(), memory_);
    make_room(marks_, batch.size(), memory_);
    for (const Arrival& each : batch)
      __builtin_prefetch(values_.data() + index_.likeliest(each.hash));
    for (const Arrival& each : batch) {
      const auto known =
          index_.find(each.hash, [&](std::uint32_t at) { return values_[at] == each.value; });
      if (known) {
        marks_[*known] |= each.mark;
        continue;
      }
      if (each.value.heap_bytes() > 0) memory_.add(each.value.heap_bytes());
      index_.add(each.hash, memory_);
      values_.push_back(each.value);
      marks_.push_back(each.mark);
    }
  }

  [[nodiscard]] std::vector<Number>& values() { return values_; }
  [[nodiscard]] const std::vector<std::uint8_t>& marks() const { return marks_; }

 private:
  struct Arrival {
    Number value;
    std::uint64_t hash = 0;
    std::uint8_t mark = 0;
  };

  Reservation memory_;
  std::vector<Number> values_;
  std::vector<std::uint8_t> marks_;
  HashIndex index_;
  std::array<Arrival, 48> batch_;
  std::size_t waiting_ = 0;
};

}  // namespace make24
