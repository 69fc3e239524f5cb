// The quick search for many targets of one large hand. Finding nothing proves nothing.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solver/classic/groups.hpp"

namespace make24 {

/// Searches from the target downward, in whole steps that fit 32 bits. So few values are whole that
/// there is room for tables of nearly the whole hand, which all targets and threads share.
///
/// If some cards are fractions, a step counts as whole if it is a multiple of their common unit.
class WholeSearch {
 public:
  WholeSearch(const Hand& cards, const Rules& rules, Budget& budget);

  /// The pairs of values that `grow` would join. Nothing if larger tables are of no use, or would
  /// take too much of the memory.
  [[nodiscard]] std::optional<std::uint64_t> cost_to_grow() const;
  /// Fills, on all threads, the tables for groups of one more card. If those do not fit the memory,
  /// it goes on with the tables that it has.
  void grow();

  /// The search for one target.
  struct Attempt {
    Meter& meter;
    std::int64_t patience;  ///< values left to try; negative if the search gave up
    Tree* plan = nullptr;   ///< if one is wanted. Equal cards get the position of the first.
  };
  bool makes(std::int64_t target, Attempt& attempt) const;

 private:
  /// A value, as a number of units.
  using Units = std::int32_t;

  struct Table {
    [[nodiscard]] std::size_t bit_of(Units value) const {
      return static_cast<std::size_t>(value) & (64 * filter.size() - 1);
    }
    [[nodiscard]] bool contains(Units value) const;

    Reservation memory;
    double most;                ///< about the largest value, known before the table is filled
    std::vector<Units> values;  ///< sorted
    /// By the low bits of a value, so that one target finds in the cache what the last one read.
    std::vector<std::uint64_t> filter;
  };

  /// How far one pass over the splits may stray.
  struct Round {
    std::uint32_t least_cards;  ///< of a group that it goes down to
    OperatorSet operators;      ///< for the next step
    double headroom = 1;        ///< by this factor a goal must stay below the most of its group
  };

  void add(Group& group);
  [[nodiscard]] std::optional<Units> in_units(Fraction value) const;
  [[nodiscard]] std::uint64_t count_pairs(const Group& group) const;
  void fill(const Group& group, Meter& meter);
  bool reaches(const Group& group, Units goal, const Round& round, Attempt& attempt) const;
  bool has_last_step(const Group& group, Units goal, const Round& round, Attempt& attempt) const;
  bool write_plan(const Group& group, Units value, Attempt& attempt) const;
  bool join_plan(const Group& group, Units known, Join move, Attempt& attempt) const;

  Hand cards_;
  MoveRules rules_;
  OperatorSet sums_;
  OperatorSet products_;  ///< without `/`, which gives up much headroom
  std::int64_t units_in_one_ = 1;
  Meter meter_;
  Groups groups_;
  std::vector<const Group*> selections_;  ///< those that the rules allow, the smallest first
  std::vector<std::vector<const Group*>> by_size_;
  std::vector<std::optional<Table>> tables_;  ///< by group id
  std::uint32_t largest_tabled_ = 0;
  bool is_full_ = false;
};

}  // namespace make24
