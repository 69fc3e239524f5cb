// Collects solutions: one for each class, the simplest first.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "ast/packed_tree.hpp"
#include "eval/rules/rules.hpp"
#include "solver/listing/arrange.hpp"
#include "solver/listing/distinct.hpp"
#include "solver/listing/key_set.hpp"
#include "solver/solve.hpp"

namespace make24 {

class SolutionList {
 public:
  SolutionList(const Puzzle& puzzle, const SolveOptions& options, const Rules& rules,
               Budget& budget)
      : level_(options.distinct),
        order_(options.order),
        cost_(puzzle),
        rules_(rules),
        memory_(budget) {}

  /// Every solution of a lower tier is simpler than any of a higher one.
  using Tier = std::uint32_t;

  /// Of the trees of one class, the simplest stays; of equally simple ones, the first. Returns
  /// whether the class is new.
  bool add(const Tree& tree, Tier tier = 0) {
    Candidate candidate = prepare(tree, tier);
    return add(candidate);
  }

  /// The dear part of `add`, which any thread may do at any time.
  struct Candidate {
    std::string key;
    std::uint64_t hash;
    PackedTree shown;
    std::uint64_t complexity;
  };
  [[nodiscard]] Candidate prepare(const Tree& tree, Tier tier = 0) const;
  void add_all(std::span<Candidate> candidates);

  [[nodiscard]] Distinct level() const { return level_; }
  [[nodiscard]] std::size_t size() const { return entries_.size(); }

  /// Up to `most` solutions. Ties stay in the order found.
  [[nodiscard]] std::vector<PackedTree> take_simplest(std::size_t most);

 private:
  struct Entry {
    PackedTree tree;
    std::uint64_t complexity;
  };

  bool add(Candidate& candidate);
  [[nodiscard]] Arrangement rank(const Tree& tree) const;

  Distinct level_;
  Order order_;
  MentalCost cost_;
  const Rules& rules_;
  Reservation memory_;
  KeySet keys_;
  std::vector<Entry> entries_;  ///< one for each key
};

}  // namespace make24
