// The rules of a game. The judge and the solver read the same value, which is how they agree.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "ast/hand.hpp"
#include "ast/operator.hpp"
#include "eval/rational.hpp"
#include "rules/deck.hpp"

namespace make24 {

class OperatorSet {
 public:
  static constexpr OperatorSet all() {
    OperatorSet set;
    for (const OperatorTraits& each : kOperators) set.insert(each.op);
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

/// What a step may produce. A card is not a step, so a zero card is always allowed.
enum class Values : std::uint8_t { rational, nonnegative, whole };

inline bool allows(Values values, const Rational& result) {
  if (values == Values::whole) return result.is_integer() && result.sign() > 0;
  return values == Values::rational || result.sign() >= 0;
}

/// How cards may be combined.
struct Rules {
  OperatorSet operators = OperatorSet::all();
  Use use = Use::all;
  Values values = Values::rational;
  bool keep_order = false;
  bool negation = true;

  /// Whether every expression can be rewritten so that no step is negative and its value only loses
  /// its sign: `(1 - 5) * (2 - 8)` as `(5 - 1) * (8 - 2)`.
  [[nodiscard]] bool signs_can_move() const {
    return operators.contains(Operator::add) && operators.contains(Operator::subtract) &&
           !keep_order;
  }

  /// The solver never writes a minus sign before an operand, so one is allowed only where it cannot
  /// make a hand solvable.
  [[nodiscard]] bool allows_negation(const Rational& target) const {
    return negation && signs_can_move() && target.sign() >= 0;
  }

  bool operator==(const Rules&) const = default;
};

inline constexpr int kClassicTarget = 24;

struct Puzzle {
  Hand cards;
  Rational target;

  bool operator==(const Puzzle&) const = default;
};

/// `3 3 8 8 -> 24`
std::string print_puzzle(const Puzzle& puzzle);

/// As `print_puzzle`, but `3 3 8 8` where the target is the classic one.
std::string print_puzzle_briefly(const Puzzle& puzzle);

/// The whole numbers from `first` to `last`.
struct TargetRange {
  std::int64_t first;
  std::int64_t last;

  [[nodiscard]] std::uint64_t size() const { return static_cast<std::uint64_t>(last - first) + 1; }
};

/// Everything that the rule flags set: how cards combine, and which puzzles are dealt.
struct Game {
  Rules rules;
  Rational target = kClassicTarget;
  /// If set, dealt and counted puzzles take their targets from here, not from `target`.
  std::optional<TargetRange> targets;
  std::size_t size = 4;
  Deck deck{{{1, 13}}};

  static Game countdown();
};

/// A puzzle of this game on a line. Either all of a game's lines show their target, or none does.
std::string print_dealt_puzzle(const Puzzle& puzzle, const Game& game);

}  // namespace make24
