// The operators that the rules let the search write, read from the operator table.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "eval/rules/rules.hpp"

namespace make24::general {

/// How far an expression strays from the four operators: the sum over its operators and numerals.
using Rarity = int;

/// An allowance that no expression uses up.
inline constexpr Rarity kAnyRarity = 1 << 20;
inline constexpr Rarity kJoinRarity = 1;  ///< for each card of a numeral but the first
inline constexpr Rarity kPointRarity = 3;

constexpr Rarity rarity_of(Operator op) { return traits(op).rarity; }

/// Where the smaller part of a split may stand.
enum class Side : std::uint8_t { left, right, either };

/// An operator between the two parts of a split.
struct Move {
  Operator op;
  bool small_is_left;
  Rarity rarity;
};

class Moves {
 public:
  explicit Moves(const Rules& rules) {
    for (const OperatorTraits& each : kOperators) {
      if (!rules.allows(each.op)) continue;
      if (!is_binary(each.op)) {
        unary_.push_back(each.op);
        continue;
      }
      const Move left{each.op, true, rarity_of(each.op)};
      const Move right{each.op, false, rarity_of(each.op)};
      binary_[static_cast<std::size_t>(Side::left)].push_back(left);
      binary_[static_cast<std::size_t>(Side::right)].push_back(right);
      binary_[static_cast<std::size_t>(Side::either)].push_back(right);
      if (!each.commutative) binary_[static_cast<std::size_t>(Side::either)].push_back(left);
    }
  }

  /// Of `a + b` and `b + a`, only one.
  [[nodiscard]] const std::vector<Move>& binary(Side side) const {
    return binary_[static_cast<std::size_t>(side)];
  }
  [[nodiscard]] const std::vector<Operator>& unary() const { return unary_; }

 private:
  std::array<std::vector<Move>, 3> binary_;
  std::vector<Operator> unary_;
};

}  // namespace make24::general
