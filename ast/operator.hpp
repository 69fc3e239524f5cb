// The operator table. The tree, the printers and the judge all read it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace make24 {

enum class Operator : std::uint8_t {
  add,
  subtract,
  multiply,
  divide,
  negate,
  power,
  floor_divide,
  remainder,
  factorial,
  double_factorial,
  square_root,
  cube_root,
};

/// Whether an operator stands before its operand, between two, or after one.
enum class Fixity : std::uint8_t { prefix, infix, postfix };

/// Ordered: a later level binds more tightly.
enum class Precedence : std::uint8_t { sum, product, sign, power, suffix, atom };

/// How a chain at one level is read: `1 - 2 - 3` from the left, and `2 ^ 3 ^ 4` from the right.
/// With `none`, a chain is always printed with brackets: `(3!)!`, `2 * (7 // 2)`.
enum class Grouping : std::uint8_t { left, right, none };

struct OperatorTraits {
  Operator op;
  Fixity fixity;
  Precedence precedence;
  Grouping grouping;
  /// Its operands may be swapped, and its right one needs no brackets: `a + (b - c)` is `a + b -
  /// c`.
  bool commutative;
  std::string_view plain;
  std::string_view unicode;
  std::string_view latex;
  std::string_view token;  ///< where its place cannot tell it from another, as in postfix notation
};

inline constexpr auto kOperators = [] {
  using O = Operator;
  using F = Fixity;
  using P = Precedence;
  using G = Grouping;
  // clang-format off
  return std::to_array<OperatorTraits>({
      {O::add,              F::infix,   P::sum,     G::left,  true,  "+",    "+",  "+",       "+"},
      {O::subtract,         F::infix,   P::sum,     G::left,  false, "-",    "−",  "-",       "-"},
      {O::multiply,         F::infix,   P::product, G::left,  true,  "*",    "×",  "\\times", "*"},
      {O::divide,           F::infix,   P::product, G::left,  false, "/",    "÷",  "\\div",   "/"},
      {O::negate,           F::prefix,  P::sign,    G::right, false, "-",    "−",  "-",       "neg"},
      {O::power,            F::infix,   P::power,   G::right, false, "^",    "^",  "^",       "^"},
      {O::floor_divide,     F::infix,   P::product, G::none,  false, "//",   "//", "//",      "//"},
      {O::remainder,        F::infix,   P::product, G::none,  false, "%",    "%",  "\\%",     "%"},
      {O::factorial,        F::postfix, P::suffix,  G::none,  false, "!",    "!",  "!",       "!"},
      {O::double_factorial, F::postfix, P::suffix,  G::none,  false, "!!",   "!!", "!!",      "!!"},
      {O::square_root,      F::prefix,  P::sign,    G::right, false, "sqrt", "√",  "\\sqrt",  "sqrt"},
      {O::cube_root,        F::prefix,  P::sign,    G::right, false, "∛",    "∛",  "∛",       "cbrt"},
  });
  // clang-format on
}();

constexpr const OperatorTraits& traits(Operator op) {
  return kOperators[static_cast<std::size_t>(op)];
}

/// `+ - * /`, the only operators that are on by default.
inline constexpr auto kBasicOperators = std::span(kOperators).first<4>();

/// Neither a basic operator nor a minus sign. A new row is one, so it is forbidden until rules
/// allow it.
constexpr bool is_extended(Operator op) { return op > Operator::negate; }

/// One of `+ - * /`.
constexpr bool is_basic(Operator op) { return op < Operator::negate; }

constexpr bool is_binary(Operator op) { return traits(op).fixity == Fixity::infix; }

}  // namespace make24
