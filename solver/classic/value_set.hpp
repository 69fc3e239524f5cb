#pragma once

#include <algorithm>
#include <bit>
#include <bitset>
#include <cstdint>
#include <vector>

#include "solver/hash_index.hpp"

namespace make24 {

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
