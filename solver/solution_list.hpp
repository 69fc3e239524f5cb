// Collects solutions: one for each class, the simplest first.
#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "ast/tree.hpp"
#include "solver/budget.hpp"
#include "solver/distinct.hpp"

namespace make24 {

class SolutionList {
 public:
  SolutionList(Distinct level, Budget& budget) : level_(level), memory_(budget) {}

  /// Of the trees of one class, the simplest stays; of equally simple ones, the first.
  void add(const Tree& tree);

  [[nodiscard]] std::size_t size() const { return entries_.size(); }

  /// The solutions as text. Equally simple ones keep the order in which they were found.
  std::vector<std::string> take_sorted();

 private:
  struct Entry {
    std::uint32_t complexity;
    std::string text;
  };

  Distinct level_;
  Reservation memory_;
  std::vector<Entry> entries_;
  std::unordered_map<std::string, std::size_t> classes_;
};

}  // namespace make24
