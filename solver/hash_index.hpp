// A flat hash table. The standard ones allocate a node for each entry, which here would cost more
// than the search.
#pragma once

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdint>
#include <optional>
#include <vector>

#include "support/work/budget.hpp"

namespace make24 {

/// Finds entries that the caller keeps in an array of its own, numbered in the order of `add`.
class HashIndex {
 public:
  /// `matches(number)` confirms an entry whose hash looks right.
  template <typename Matches>
  [[nodiscard, gnu::always_inline]] std::optional<std::uint32_t> find(std::uint64_t hash,
                                                                      Matches matches) const {
    if (slots_.empty()) return std::nullopt;
    for (std::size_t at = home(tag_of(hash));; at = (at + 1) & (slots_.size() - 1)) {
      const Slot slot = slots_[at];
      if (slot.tag == 0) return std::nullopt;
      if (slot.tag == tag_of(hash) && matches(slot.number)) return slot.number;
    }
  }

  void prefetch(std::uint64_t hash) const {
    __builtin_prefetch(slots_.data() + home(tag_of(hash)));
  }

  /// The entry that `find` will try first, or 0. The index must have been reserved.
  [[nodiscard]] std::uint32_t likeliest(std::uint64_t hash) const {
    return slots_[home(tag_of(hash))].number;
  }

  [[nodiscard]] std::size_t size() const { return count_; }

  /// Makes room in an empty index.
  void reserve(std::size_t count, Reservation& memory) {
    assert(slots_.empty());
    if (count > UINT32_MAX / 32) throw Stopped{Stop::memory};
    const std::size_t size = std::bit_ceil(2 * count + 2);
    memory.add(size * sizeof(Slot));
    slots_.resize(size);
  }

  [[gnu::always_inline]] void add(std::uint64_t hash, Reservation& memory) {
    if (std::size_t{count_} * 2 >= slots_.size()) grow(memory);
    place({tag_of(hash), count_++});
  }

  /// What the index keeps of a hash.
  static std::uint32_t tag_of(std::uint64_t hash) {
    return static_cast<std::uint32_t>(hash >> 32U) | 1U;
  }
  template <typename Visitor>
  void each_tag(Visitor visit) const {
    for (const Slot slot : slots_) {
      if (slot.tag != 0) visit(slot.tag);
    }
  }

 private:
  struct Slot {
    std::uint32_t tag = 0;  ///< 0 if the slot is free
    std::uint32_t number = 0;
  };

  [[nodiscard]] std::size_t home(std::uint32_t tag) const {
    return static_cast<std::size_t>((std::uint64_t{tag} * slots_.size()) >> 32U);
  }

  void place(Slot slot) {
    std::size_t at = home(slot.tag);
    while (slots_[at].tag != 0) at = (at + 1) & (slots_.size() - 1);
    slots_[at] = slot;
  }

  [[gnu::noinline]] void grow(Reservation& memory) {
    if (slots_.size() > UINT32_MAX / 2) throw Stopped{Stop::memory};
    const std::size_t size = std::max<std::size_t>(64, slots_.size() * (count_ < 512 ? 4 : 2));
    memory.add((size - slots_.size()) * sizeof(Slot));
    for (const Slot slot : std::exchange(slots_, std::vector<Slot>(size))) {
      if (slot.tag != 0) place(slot);
    }
  }

  std::vector<Slot> slots_;
  std::uint32_t count_ = 0;
};

/// Makes room for `more` elements, and counts the memory that this takes.
template <typename Container>
inline void make_room(Container& container, std::size_t more, Reservation& memory) {
  if (container.size() + more <= container.capacity()) return;
  const std::size_t capacity = std::max<std::size_t>(2 * container.size(), container.size() + more);
  memory.add((capacity + 8 - container.capacity()) * sizeof(container[0]));
  container.reserve(capacity + 8);
}

}  // namespace make24
