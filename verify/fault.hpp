// What can be wrong with an answer. A fault is a kind with its values, and has no words.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "ast/tree.hpp"
#include "eval/arithmetic.hpp"
#include "eval/rules/rules.hpp"
#include "grammar/parse_error.hpp"
#include "support/text/message.hpp"
#include "support/work/limits.hpp"
#include "verify/extract/extract.hpp"
#include "verify/verdict.hpp"

namespace make24 {

namespace fault {

template <Verdict Kind>
struct Of {
  static constexpr Verdict verdict() { return Kind; }
};

/// The row or line that should hold the answer could not be read.
struct Unread {
  Verdict kind;
  Message why;
  [[nodiscard]] Verdict verdict() const { return kind; }
};

struct Unparsed {
  ParseError error;
  [[nodiscard]] Verdict verdict() const {
    return error.is_too_large() ? Verdict::too_large : Verdict::syntax_error;
  }
};

struct NoAnswer : Of<Verdict::no_answer> {
  Lack why;
};

// Of a claim that there is no solution.

struct OtherTarget : Of<Verdict::no_answer> {};
struct GaveUp : Of<Verdict::gave_up> {};
struct Unsettled : Of<Verdict::undecided> {
  Stop why;
};

// Of an expression.

struct ForbiddenOperator : Of<Verdict::forbidden_operator> {
  Operator op;
  OperatorSet allowed;
};
/// `3!!`, where only the factorial is allowed.
struct DoubledFactorial : Of<Verdict::forbidden_operator> {
  Tree meant;
};
struct ForbiddenNegation : Of<Verdict::forbidden_operator> {
  NegationBan why;
};

struct WrongCards : Of<Verdict::wrong_cards> {
  /// The first number that is used more often than it was dealt.
  struct Surplus {
    Rational value;
    std::size_t used;
    std::size_t dealt;
    bool is_digit = false;  ///< of a longer number
  };
  std::optional<Surplus> surplus;
  Hand unused;
  Extras needed;  ///< to write the surplus with cards that are left
};

struct OutOfOrder : Of<Verdict::wrong_cards> {
  Hand cards;
};
struct DivisionByZero : Of<Verdict::division_by_zero> {
  Tree divisor;
};
struct ForbiddenStep : Of<Verdict::forbidden_step> {
  Tree step;
  Rational result;
  StepRule allowed;
};
/// Its last operation has none that the rules could allow.
struct NoValue : Of<Verdict::forbidden_step> {
  Tree step;
  ArithmeticError why;
  StepRule allowed;
};
struct WrongValue : Of<Verdict::wrong_value> {
  Rational value;
};
struct FalseClaim : Of<Verdict::false_claim> {
  std::string claimed;
};

// Of steps. `left` is what was left to play with.

struct NoStep : Of<Verdict::no_answer> {};
struct LoneOperand : Of<Verdict::syntax_error> {};
struct TooManyOperands : Of<Verdict::wrong_cards> {};
struct MissingOperand : Of<Verdict::wrong_cards> {
  Rational operand;
  bool used_up;
  std::vector<Rational> left;
};
struct OperandsOutOfOrder : Of<Verdict::wrong_cards> {
  Use use;
  std::vector<Rational> left;
};
struct TooManyArrangements : Of<Verdict::undecided> {};
/// The numbers could stand for the cards in more ways than were tried.
struct TooManyReadings : Of<Verdict::undecided> {};
struct FalseStep : Of<Verdict::false_claim> {
  std::string worked;
  Rational value;
  std::string claimed;
  bool is_rounded = false;
};
/// `1+2=3+3=6`: right steps, with `=` written for "and then".
struct RunningEquals : Of<Verdict::false_claim> {
  std::string left;
  std::string right;
  std::string steps;
};
/// A move that joins cards or gives one a point.
struct NotDigits : Of<Verdict::wrong_cards> {};
struct BadNumeral : Of<Verdict::wrong_cards> {
  std::string digits;
  std::optional<Extras> needed;  ///< missing if no rules allow it
};
struct LeftOver : Of<Verdict::wrong_cards> {
  std::vector<Rational> left;
};

using Any =
    std::variant<NoAnswer, Unread, Unparsed, OtherTarget, GaveUp, Unsettled, ForbiddenOperator,
                 ForbiddenNegation, WrongCards, OutOfOrder, DivisionByZero, ForbiddenStep,
                 WrongValue, FalseClaim, NoStep, LoneOperand, TooManyOperands, MissingOperand,
                 OperandsOutOfOrder, TooManyArrangements, TooManyReadings, FalseStep, RunningEquals,
                 LeftOver, DoubledFactorial, NoValue, NotDigits, BadNumeral>;

}  // namespace fault

using Fault = fault::Any;

}  // namespace make24
