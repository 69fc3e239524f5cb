// The ways in which one step can be placed on the table. Only position.cpp needs it.
#pragma once

#include <unordered_map>

#include "verify/position.hpp"

namespace make24 {

/// Finds the arrangements that one step can lead to.
class Position::Successors {
 public:
  Successors(const StepReading& step, const Rules& rules, CardId made)
      : step_(step), rules_(rules), made_(made) {}

  void add_from(const Arrangement& arrangement) { write_numbers(arrangement, 0); }
  /// For a step that names the card of each operand.
  void add_from(const Arrangement& arrangement, std::span<const CardId> cards);
  /// For one that only writes those cards as a number.
  void add_written(const Arrangement& arrangement, std::span<const CardId> cards,
                   const std::string& digits);

  std::vector<Arrangement> arrangements;
  bool dropped = false;

 private:
  void write_numbers(const Arrangement& arrangement, std::size_t first_operand);
  void choose_freely(const Arrangement& arrangement);
  bool choose_in_order(const Arrangement& arrangement);
  bool choose_named(const Arrangement& arrangement, std::span<const CardId> cards);
  [[nodiscard]] std::shared_ptr<const Entry> combine(const Arrangement& arrangement) const;
  void add(const Arrangement& arrangement);
  /// Counts one more, and says whether there have been too many.
  bool drops_placing();

  const StepReading& step_;
  const Rules& rules_;
  CardId made_;
  std::vector<std::size_t> chosen_;  ///< the position of each operand so far
  std::unordered_map<std::uint64_t, std::size_t> by_hash_;
  std::size_t placings_ = 0;
};

}  // namespace make24
