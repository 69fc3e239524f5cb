#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>
#include <vector>

#include "solver/hash_index.hpp"

namespace make24 {

/// Distinct numbers, in the order in which they were first inserted.
template <typename Number>
class ValueSet {
 public:
  ValueSet() = default;
  ValueSet(const ValueSet&) = delete;
  ValueSet& operator=(const ValueSet&) = delete;

  /// The value's place in `list`, or null.
  [[nodiscard, gnu::always_inline]] const Number* find(const Number& value) const {
    return find(value, value.hash());
  }
  [[nodiscard]] bool contains(const Number& value) const { return find(value) != nullptr; }

  void insert(const Number& value, Reservation& memory) {
    const std::uint64_t hash = value.hash();
    if (find(value, hash) == nullptr) append(value, hash, memory);
  }

  /// Makes look-ups that fail quicker. Nothing may be inserted afterwards.
  void seal(Reservation& memory) {
    if (values_.size() <= kMostUnindexed) return;
    const std::size_t words = std::bit_ceil(values_.size() / 4);
    memory.add(words * sizeof(std::uint64_t));
    large_filter_.resize(words);
    filter_ = large_filter_.data();
    shift_ = 32 - std::countr_zero(words);
    index_.each_tag([&](std::uint32_t tag) { add_to_filter(tag); });
  }

  [[nodiscard]] const std::vector<Number>& list() const { return values_; }

 private:
  /// As many as three cards make. So few need no index, and their filter is a part of the set.
  static constexpr std::size_t kMostUnindexed = 68;

  static char byte_of(std::uint64_t hash) { return static_cast<char>(hash >> 48U); }

  // A Bloom filter, with two bits of one word for each value.
  void add_to_filter(std::uint32_t tag) {
    for (const std::uint32_t bit : {tag / 2 % 64, tag / 128 % 64})
      filter_[tag >> shift_] |= std::uint64_t{1} << bit;
  }

  /// Most look-ups fail, so only the first test is worth inlining.
  [[nodiscard, gnu::always_inline]] const Number* find(const Number& value,
                                                       std::uint64_t hash) const {
    const std::uint32_t tag = HashIndex::tag_of(hash);
    const std::uint64_t word = filter_[tag >> shift_];
    const bool might = (word >> (tag / 2 % 64) & word >> (tag / 128 % 64) & 1U) != 0;
    return might ? look_up(value, hash) : nullptr;
  }

  [[gnu::noinline]] const Number* look_up(const Number& value, std::uint64_t hash) const {
    const auto matches = [&](std::size_t at) { return values_[at] == value; };
    if (index_.size() > 0) {
      const auto at = index_.find(hash, matches);
      return at ? &values_[*at] : nullptr;
    }
    const std::string_view bytes(hash_bytes_.data(), values_.size());
    std::size_t at = bytes.find(byte_of(hash));
    while (at < bytes.size() && !matches(at)) at = bytes.find(byte_of(hash), at + 1);
    return at < bytes.size() ? &values_[at] : nullptr;
  }

  [[gnu::noinline]] void append(const Number& value, std::uint64_t hash, Reservation& memory) {
    make_room(values_, 1, memory);
    memory.add(value.heap_bytes());
    values_.push_back(value);
    add_to_filter(HashIndex::tag_of(hash));
    if (values_.size() <= kMostUnindexed) {
      hash_bytes_[values_.size() - 1] = byte_of(hash);
      return;
    }
    while (index_.size() + 1 < values_.size()) index_.add(values_[index_.size()].hash(), memory);
    index_.add(hash, memory);
  }

  std::array<std::uint64_t, 8> small_filter_{};
  std::uint64_t* filter_ = small_filter_.data();
  int shift_ = 29;  ///< leaves of a tag the number of its word
  std::vector<Number> values_;
  HashIndex index_;
  std::vector<std::uint64_t> large_filter_;
  std::array<char, kMostUnindexed> hash_bytes_{};  ///< one for each value, until there is an index
};

}  // namespace make24
