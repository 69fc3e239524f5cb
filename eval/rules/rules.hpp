// The rules of a game. The judge and the solver read the same value, which is how they agree.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "ast/operator.hpp"
#include "eval/rational.hpp"
#include "eval/rules/puzzle.hpp"
#include "eval/values.hpp"
#include "grammar/dialect.hpp"

namespace make24 {

class OperatorSet {
 public:
  static constexpr OperatorSet basic() {
    OperatorSet set;
    for (const OperatorTraits& each : kBasicOperators) set.insert(each.op);
    return set;
  }
  constexpr void insert(Operator op) { bits_ |= bit(op); }
  [[nodiscard]] constexpr bool contains(Operator op) const { return (bits_ & bit(op)) != 0; }
  /// `+-*/`
  [[nodiscard]] std::string to_string() const;
  bool operator==(const OperatorSet&) const = default;

 private:
  static constexpr unsigned bit(Operator op) { return 1U << static_cast<unsigned>(op); }
  unsigned bits_ = 0;
};

enum class Use : std::uint8_t {
  all,   ///< every card exactly once
  some,  ///< at least one card, and each at most once
};

class Extras {
 public:
  constexpr Extras() = default;
  constexpr Extras(std::initializer_list<Extra> extras) {
    for (const Extra each : extras) insert(each);
  }
  constexpr void insert(Extra extra) { bits_ |= bit(extra); }
  constexpr void erase(Extra extra) { bits_ &= ~bit(extra); }
  [[nodiscard]] constexpr bool contains(Extra extra) const { return (bits_ & bit(extra)) != 0; }
  /// Those of these that `others` lacks.
  [[nodiscard]] constexpr Extras without(Extras others) const {
    others.bits_ = bits_ & ~others.bits_;
    return others;
  }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  /// `power,sqrt`
  [[nodiscard]] std::string to_string() const;
  bool operator==(const Extras&) const = default;

 private:
  static constexpr unsigned bit(Extra extra) { return 1U << static_cast<unsigned>(extra); }
  unsigned bits_ = 0;
};

/// Those that allow an operator of `Growth::wild`.
inline constexpr Extras kWildExtras = [] {
  Extras wild;
  for (const OperatorTraits& each : kOperators) {
    if (each.extra && each.growth == Growth::wild) wild.insert(*each.extra);
  }
  return wild;
}();

/// Why a minus sign may not stand before an operand.
enum class NegationBan : std::uint8_t {
  by_rule,
  kept_order,
  missing_operator,
  negative_target,
  negative_card,
  in_exponent,
};

/// How cards may be combined.
struct Rules {
  OperatorSet operators = OperatorSet::basic();
  Use use = Use::all;
  Values values = Values::rational;
  bool keep_order = false;
  bool negation = true;
  std::optional<Rank> faces;  ///< what J, Q and K all count, if not 11, 12 and 13
  /// No step's numerator or denominator may be above this in size. From 1 to `kLargestStep`.
  /// The bound in force, which may be a default, is that of `steps`.
  std::optional<std::int64_t> max_step;
  Extras extras;

  /// Whether the rules go beyond the four operators, which the tuned engines are kept to.
  [[nodiscard]] bool are_general() const { return !extras.empty(); }

  [[nodiscard]] bool allows(Extra extra) const { return extras.contains(extra); }

  /// Whether the solver may write the operator. An answer may also have a harmless minus sign; see
  /// `negation_ban`.
  [[nodiscard]] bool allows(Operator op) const {
    const std::optional<Extra> extra = extra_for(op);
    return extra ? allows(*extra) : operators.contains(op);
  }

  [[nodiscard]] Dialect dialect() const {
    Dialect dialect(faces);
    dialect.extended = are_general();
    dialect.factorials = allows(Extra::factorial) || allows(Extra::double_factorial);
    return dialect;
  }

  [[nodiscard]] bool grows_wildly() const { return extras.without(kWildExtras) != extras; }

  /// Wild growth is always bounded, so that a search ends.
  [[nodiscard]] StepRule steps() const {
    StepRule rule(values, max_step);
    if (grows_wildly()) rule.max_step = max_step.value_or(kLargestStep);
    rule.zero_to_zero = allows(Extra::zero_to_zero);
    return rule;
  }

  /// Whether every expression can be rewritten so that no step is negative and its value only loses
  /// its sign: `(1 - 5) * (2 - 8)` as `(5 - 1) * (8 - 2)`.
  [[nodiscard]] bool signs_can_move() const {
    return operators.contains(Operator::add) && operators.contains(Operator::subtract) &&
           !keep_order;
  }

  /// Without `Extra::negation` the solver never writes a minus sign before an operand, so one is
  /// allowed only where it cannot make a hand solvable. In an exponent it always might.
  [[nodiscard]] std::optional<NegationBan> negation_ban(const Puzzle& puzzle) const {
    if (allows(Extra::negation)) return std::nullopt;
    if (!negation) return NegationBan::by_rule;
    if (keep_order) return NegationBan::kept_order;
    if (!signs_can_move()) return NegationBan::missing_operator;
    if (puzzle.target.sign() < 0) return NegationBan::negative_target;
    if (std::ranges::any_of(puzzle.cards, &Card::is_negative)) return NegationBan::negative_card;
    return std::nullopt;
  }

  bool operator==(const Rules&) const = default;
};

}  // namespace make24
