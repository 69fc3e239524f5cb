// The operator table. The printers, the rules, the judge and the solver all read it.
// docs/operators.md shows how to add a row.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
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

/// What rules can add to the four operators. Worksheet codes number these, so a new one goes last.
enum class Extra : std::uint8_t {
  power,
  sqrt,
  factorial,
  double_factorial,
  join,
  point,
  negation,
  zero_to_zero,
};

inline constexpr auto kExtraNames =
    std::to_array<std::string_view>({"power", "sqrt", "factorial", "double-factorial", "join",
                                     "point", "negation", "zero-to-zero"});

constexpr std::string_view name_of(Extra extra) {
  return kExtraNames[static_cast<std::size_t>(extra)];
}

/// Whether an operator stands before its operand, between two, or after one.
enum class Fixity : std::uint8_t { prefix, infix, postfix };

/// Ordered: a later level binds more tightly.
enum class Precedence : std::uint8_t { sum, product, sign, power, suffix, atom };

/// How a chain at one level is read: `1 - 2 - 3` from the left, and `2 ^ 3 ^ 4` from the right.
/// With `none`, a chain is always printed with brackets: `(3!)!`, `2 * (7 // 2)`.
enum class Grouping : std::uint8_t { left, right, none };

/// Call |p| + q the height of p/q. A `tame` result is no higher than the product of its operands'
/// heights. A `wild` one may be, as `9 ^ 9` is, so rules that allow it bound every step.
enum class Growth : std::uint8_t { tame, wild };

struct OperatorTraits {
  Operator op;
  Fixity fixity;
  Precedence precedence;
  Grouping grouping;
  bool commutative;
  std::string_view plain;
  std::string_view unicode;
  std::string_view latex;
  std::string_view token;  ///< where its place cannot tell it from another, as in postfix notation
  /// What allows it. With none, it is one of the four, or is read only to be refused by name.
  std::optional<Extra> extra;
  int rarity;  ///< solutions whose operators add up to less come first
  Growth growth;
};

// Neither a row nor a column can be left out.
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wswitch"
#pragma GCC diagnostic error "-Wmissing-field-initializers"

/// Nothing past the last operator.
constexpr std::optional<OperatorTraits> operator_row(Operator op) {
  using Row = OperatorTraits;
  using O = Operator;
  using P = Precedence;
  using E = Extra;
  using enum Fixity;
  using enum Grouping;
  using enum Growth;
  // clang-format off
  switch (op) {
    case O::add:              return Row{op, infix,   P::sum,     left,  true,  "+",    "+",  "+",       "+",    {},                  0, tame};
    case O::subtract:         return Row{op, infix,   P::sum,     left,  false, "-",    "−",  "-",       "-",    {},                  0, tame};
    case O::multiply:         return Row{op, infix,   P::product, left,  true,  "*",    "×",  "\\times", "*",    {},                  0, tame};
    case O::divide:           return Row{op, infix,   P::product, left,  false, "/",    "÷",  "\\div",   "/",    {},                  0, tame};
    case O::negate:           return Row{op, prefix,  P::sign,    right, false, "-",    "−",  "-",       "neg",  E::negation,         2, tame};
    case O::power:            return Row{op, infix,   P::power,   right, false, "^",    "^",  "^",       "^",    E::power,            2, wild};
    case O::floor_divide:     return Row{op, infix,   P::product, none,  false, "//",   "//", "//",      "//",   {},                  4, tame};
    case O::remainder:        return Row{op, infix,   P::product, none,  false, "%",    "%",  "\\%",     "%",    {},                  4, tame};
    case O::factorial:        return Row{op, postfix, P::suffix,  none,  false, "!",    "!",  "!",       "!",    E::factorial,        3, wild};
    case O::double_factorial: return Row{op, postfix, P::suffix,  none,  false, "!!",   "!!", "!!",      "!!",   E::double_factorial, 4, wild};
    case O::square_root:      return Row{op, prefix,  P::sign,    right, false, "sqrt", "√",  "\\sqrt",  "sqrt", E::sqrt,             2, tame};
    case O::cube_root:        return Row{op, prefix,  P::sign,    right, false, "∛",    "∛",  "∛",       "cbrt", {},                  4, tame};
  }
  // clang-format on
  return std::nullopt;
}

#pragma GCC diagnostic pop

inline constexpr auto kOperators = [] {
  constexpr std::size_t kCount = [] {
    std::size_t count = 0;
    while (operator_row(static_cast<Operator>(count))) ++count;
    return count;
  }();
  std::array<OperatorTraits, kCount> rows{};
  for (std::size_t at = 0; at < kCount; ++at) rows[at] = *operator_row(static_cast<Operator>(at));
  return rows;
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

constexpr std::optional<Extra> extra_for(Operator op) { return traits(op).extra; }

}  // namespace make24
