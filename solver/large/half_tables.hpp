// The tables for meeting in the middle: what up to half of a hand can make, and what it needs.
#pragma once

#include <span>
#include <variant>
#include <vector>

#include "solver/classic/moves.hpp"
#include "solver/large/parts.hpp"
#include "solver/large/residues.hpp"

namespace make24 {

/// One of the three branches at a step: an operand, or all that lies outside the step.
struct Branch {
  Parts::Part part;
  /// The table holds the values that the cards can turn into the target, and not those they make.
  bool has_target;
};

/// The distinct values of a branch, in the order in which they were first found.
struct HalfTable {
  explicit HalfTable(Budget& budget) : memory(budget) {}

  [[nodiscard]] std::size_t size() const { return residues.all().size; }
  [[nodiscard]] Rational value(std::size_t at) const {
    return std::visit([&](const auto& list) { return Rational(list[at]); }, values);
  }

  Reservation memory;
  std::variant<std::vector<Fraction>, std::vector<Rational>> values;
  ResidueTable residues;
  bool has_zero = false;
};

class HalfTables {
 public:
  /// Fills, on all threads, the tables that are kept. Throws UnluckyPrime and Stopped.
  HalfTables(std::span<const Rational> cards, const Rational& target, const Rules& rules,
             const Modulus& modulus, Budget& budget);

  [[nodiscard]] const Parts& parts() const { return parts_; }
  /// The cards of a branch, and the target if it has that.
  [[nodiscard]] std::size_t leaves(Branch branch) const {
    return parts_.size(branch.part) + (branch.has_target ? 1 : 0);
  }
  [[nodiscard]] std::size_t most_leaves() const { return (cards_.size() + 1) / 2; }
  /// Whether the branch is small enough to meet at a middle step.
  [[nodiscard]] bool has(Branch branch) const;
  /// Those that `has` accepts, the ones without the target first.
  [[nodiscard]] std::vector<Branch> branches(std::size_t leaves) const;

  /// The largest tables are only ever looked into, so each is made when its turn comes.
  [[nodiscard]] bool is_kept(Branch branch) const;
  [[nodiscard]] const HalfTable& kept(Branch branch) const { return *tables_[index_of(branch)]; }
  [[nodiscard]] HalfTable make(Branch branch, Meter& meter) const;

 private:
  static std::size_t index_of(Branch branch) {
    return 2 * branch.part + (branch.has_target ? 1 : 0);
  }
  template <typename Number>
  HalfTable make_of(Branch branch, Meter& meter) const;

  std::span<const Rational> cards_;
  const Rational& target_;
  MoveRules rules_;
  Modulus modulus_;
  Parts parts_;
  std::vector<std::optional<HalfTable>> tables_;
};

}  // namespace make24
