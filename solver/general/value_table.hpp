// Every value that a group of cards can make, with the rarity of the plainest way to make it.
#pragma once

#include <vector>

#include "solver/general/arithmetic.hpp"
#include "solver/general/moves.hpp"
#include "solver/hash_index.hpp"

namespace make24::general {

class ValueTable {
 public:
  struct Entry {
    Value value;
    Rarity rarity;
    bool is_negation;  ///< the plainest way ends in a minus sign
  };

  explicit ValueTable(Budget& budget) : memory_(budget) {}

  [[nodiscard]] bool has(Value value, Rarity allowance) const {
    const std::optional<std::uint32_t> at = find(value);
    return at && entries_[*at].rarity <= allowance;
  }

  /// Whether the entry is new, or plainer than the one that it replaces.
  bool improve(const Entry& entry) {
    if (const std::optional<std::uint32_t> at = find(entry.value)) {
      if (entries_[*at].rarity <= entry.rarity) return false;
      entries_[*at] = entry;
      return true;
    }
    make_room(entries_, 1, memory_);
    index_.add(entry.value.hash(), memory_);
    entries_.push_back(entry);
    return true;
  }

  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] std::size_t bytes() const { return memory_.bytes(); }

 private:
  [[nodiscard]] std::optional<std::uint32_t> find(Value value) const {
    return index_.find(value.hash(), [&](std::uint32_t at) { return entries_[at].value == value; });
  }

  std::vector<Entry> entries_;
  HashIndex index_;
  Reservation memory_;
};

}  // namespace make24::general
