// Collects solutions: one for each class, the simplest first.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ast/packed_tree.hpp"
#include "rules/rules.hpp"
#include "solver/classic/hash_index.hpp"
#include "solver/listing/distinct.hpp"

namespace make24 {

class SolutionList {
 public:
  SolutionList(Distinct level, const Rules& rules, Budget& budget)
      : level_(level), rules_(rules), memory_(budget) {}

  /// Of the trees of one class, the simplest stays; of equally simple ones, the first. Returns
  /// whether the class is new.
  bool add(const Tree& tree);

  [[nodiscard]] Distinct level() const { return level_; }
  [[nodiscard]] std::size_t size() const { return entries_.size(); }

  /// Up to `most` solutions. The simplest has the fewest cards; then only whole steps; then the
  /// fewest brackets; then the fewest divisions and subtractions. Ties stay in the order found.
  [[nodiscard]] std::vector<PackedTree> take_simplest(std::size_t most);

 private:
  /// A stretch of `bytes_`, which holds all keys, so that millions of them are freed at once.
  struct Slice {
    std::uint64_t offset : 48;
    std::uint64_t length : 16;
  };
  struct Entry {
    Slice key;
    PackedTree tree;
    std::uint32_t complexity;
  };

  Slice store(std::string_view key);
  [[nodiscard]] std::string_view view(Slice slice) const {
    return {bytes_.data() + slice.offset, static_cast<std::size_t>(slice.length)};
  }

  Distinct level_;
  const Rules& rules_;
  Reservation memory_;
  std::vector<char> bytes_;
  std::vector<Entry> entries_;
  HashIndex index_;
};

}  // namespace make24
