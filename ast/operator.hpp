// The binary operators and what the printers need to know about each.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace make24 {

enum class Operator : std::uint8_t { add, subtract, multiply, divide };

/// Ordered: a later level binds more tightly.
enum class Precedence : std::uint8_t { sum, product, sign, atom };

struct OperatorTraits {
  Operator op;
  std::string_view plain;
  std::string_view unicode;
  std::string_view latex;
  std::string_view name;
  Precedence precedence;
  /// It undoes the other operator of its level, so its operands can be neither swapped nor
  /// regrouped.
  bool inverse;
};

inline constexpr std::array kOperators{
    OperatorTraits{Operator::add, "+", "+", "+", "addition", Precedence::sum, false},
    OperatorTraits{Operator::subtract, "-", "−", "-", "subtraction", Precedence::sum, true},
    OperatorTraits{Operator::multiply, "*", "×", "\\times", "multiplication", Precedence::product,
                   false},
    OperatorTraits{Operator::divide, "/", "÷", "\\div", "division", Precedence::product, true},
};

constexpr const OperatorTraits& traits(Operator op) {
  return kOperators[static_cast<std::size_t>(op)];
}

}  // namespace make24
