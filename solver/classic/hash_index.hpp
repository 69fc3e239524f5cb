// Flat hash tables. The standard ones allocate a node for each entry, which here would cost more
// than the search.
#pragma once

#include <algorithm>
#include <bit>
#include <bitset>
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

/// Distinct numbers, in the order in which they were first inserted.
template <typename Number>
class ValueSet {
 public:
  [[nodiscard]] bool contains(const Number& value) const { return contains(value, value.hash()); }

  void insert(const Number& value, Reservation& memory) {
    const std::uint64_t hash = value.hash();
    if (!contains(value, hash)) append(value, hash, memory);
  }

  /// Makes look-ups that fail quicker. Nothing may be inserted afterwards.
  void seal(Reservation& memory) {
    if (values_.size() <= kMostUnindexed) return;
    const std::size_t words = std::bit_ceil(values_.size() / 4);
    memory.add(words * sizeof(std::uint64_t));
    filter_.resize(words);
    index_.each_tag([&](std::uint32_t tag) { filter_[word_of(tag)] |= bits_of(tag); });
  }

  [[nodiscard]] const std::vector<Number>& list() const { return values_; }

 private:
  /// As many as three cards make. For so few, `hash_bits_` does most of the work of an index.
  static constexpr std::size_t kMostUnindexed = 68;

  static std::size_t bit_of(std::uint64_t hash) { return static_cast<std::size_t>(hash >> 55U); }

  // A Bloom filter, with two bits of one word for each value.
  [[nodiscard]] std::size_t word_of(std::uint32_t tag) const {
    return static_cast<std::size_t>((std::uint64_t{tag} * filter_.size()) >> 32U);
  }
  static std::uint64_t bits_of(std::uint32_t tag) {
    return std::uint64_t{1} << (tag / 2 % 64) | std::uint64_t{1} << (tag / 128 % 64);
  }

  /// Most look-ups fail, so only the first test is worth inlining.
  [[nodiscard, gnu::always_inline]] bool contains(const Number& value, std::uint64_t hash) const {
    const std::uint32_t tag = HashIndex::tag_of(hash);
    const bool might =
        filter_.empty() ? hash_bits_[bit_of(hash)] : (bits_of(tag) & ~filter_[word_of(tag)]) == 0;
    return might && look_up(value, hash);
  }

  [[gnu::noinline]] bool look_up(const Number& value, std::uint64_t hash) const {
    if (index_.size() == 0) return std::ranges::find(values_, value) != values_.end();
    return index_.find(hash, [&](std::uint32_t at) { return values_[at] == value; }).has_value();
  }

  [[gnu::noinline]] void append(const Number& value, std::uint64_t hash, Reservation& memory) {
    make_room(values_, 1, memory);
    memory.add(value.heap_bytes());
    values_.push_back(value);
    hash_bits_[bit_of(hash)] = true;
    if (values_.size() <= kMostUnindexed) return;
    while (index_.size() + 1 < values_.size()) index_.add(values_[index_.size()].hash(), memory);
    index_.add(hash, memory);
  }

  std::bitset<512> hash_bits_;
  std::vector<std::uint64_t> filter_;
  std::vector<Number> values_;
  HashIndex index_;
};

}  // namespace make24
