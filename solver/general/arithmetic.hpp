// The search's numbers, and each operator on them: forward as eval/arithmetic.hpp defines it, and
// backward as inverse.cpp does.
#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <optional>
#include <unordered_map>
#include <vector>

#include "ast/operator.hpp"
#include "eval/values.hpp"
#include "support/work/budget.hpp"

namespace make24::general {

/// A fraction in lowest terms. One whose terms pass 63 bits is long: it has 0 below the line, and
/// above it the number under which its Arithmetic keeps it. Equal values have equal fields.
struct Value {
  std::int64_t top = 0;
  std::int64_t bottom = 1;

  [[nodiscard]] bool is_long() const { return bottom == 0; }
  [[nodiscard]] bool is_zero() const { return top == 0; }
  // For a value that is not long:
  static Value of(Rational::Terms terms) { return {terms.numerator, terms.denominator}; }
  [[nodiscard]] Rational::Terms terms() const { return {top, bottom}; }
  [[nodiscard]] std::int64_t size() const { return terms().size(); }

  [[nodiscard]] std::uint64_t hash() const {
    const std::uint64_t mixed = static_cast<std::uint64_t>(top) * 0x9E3779B97F4A7C15 +
                                static_cast<std::uint64_t>(bottom) * 0xC2B2AE3D27D4EB4F;
    return (mixed ^ (mixed >> 32U)) * 0x9E3779B97F4A7C15;
  }
  auto operator<=>(const Value&) const = default;
};

/// The operands that give some result.
struct Operands {
  Operands() = default;
  explicit Operands(std::optional<Value> only) {
    if (only) add(*only);
  }
  /// As for `0 * x` and `1 ^ x`. Each value that can be made has to be tried instead.
  static Operands countless() {
    Operands operands;
    operands.are_countless = true;
    return operands;
  }

  void add(Value value) { values[count++] = value; }
  [[nodiscard]] const Value* begin() const { return values.data(); }
  [[nodiscard]] const Value* end() const { return values.data() + count; }

  std::array<Value, 2> values;
  unsigned count = 0;
  bool are_countless = false;
};

/// Threads may share one. Where steps are bounded, a long result is of no use, and is left out.
class Arithmetic {
 public:
  Arithmetic(const StepRule& rule, Budget& budget) : rule_(rule), memory_(budget) {}

  Value value_of(const Rational& exact) {
    const std::optional<Rational::Terms> terms = exact.terms();
    return terms ? Value::of(*terms) : keep_long(exact);
  }
  Rational exact(Value value) {
    return value.is_long() ? find_long(value) : Rational(value.terms());
  }

  /// Whether a step may give this value. `apply` and `undo` do not ask, as a card may be any value.
  bool allows(Value value) {
    return value.is_long() ? make24::allows(rule_, find_long(value))
                           : make24::allows(rule_, value.terms());
  }

  std::optional<Value> apply(Operator op, Value left, Value right);
  std::optional<Value> apply(Operator op, Value operand) { return apply(op, operand, operand); }

  /// The other operand, where one is known.
  Operands undo(Operator op, Value known, bool known_is_left, Value result);
  Operands undo(Operator op, Value result) { return undo(op, {}, false, result); }

 private:
  Value keep_long(const Rational& exact);
  Rational find_long(Value value);
  std::optional<Value> apply_exactly(Operator op, Value left, Value right);

  StepRule rule_;
  std::mutex mutex_;  ///< guards the long values
  std::vector<Rational> long_values_;
  std::unordered_map<Rational, std::int64_t> long_numbers_;
  Reservation memory_;
};

}  // namespace make24::general
