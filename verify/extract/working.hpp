// What a text's own arithmetic says of its calculations: which is a step towards another, and which
// only works another out.
#pragma once

#include <optional>
#include <vector>

#include "eval/evaluate.hpp"
#include "verify/extract/tokens.hpp"

namespace make24::prose {

/// Of the longest side of an equation. All is empty for one that does not parse.
struct Arithmetic {
  std::vector<Rational> numbers;
  std::vector<Step> steps;
  std::optional<Rational> value;
  std::optional<Rational> stated;  ///< the result that the writer gives

  [[nodiscard]] std::optional<Rational> result() const { return stated ? stated : value; }
  /// `4! + 4` counts as one, but not `(1 + 3)!`, which works on a result.
  [[nodiscard]] bool is_one_operation() const {
    const bool ends_in_unary = !steps.empty() && !is_binary(steps.back().op);
    return numbers.size() == (ends_in_unary ? 1U : 2U);
  }
  /// `(1/10) * 0`
  [[nodiscard]] bool is_one_operation_on_fractions() const;
  /// Whether `operand` stands in it as a number or a fraction, with either sign.
  [[nodiscard]] bool mentions(const Rational& operand) const;
  /// Whether it takes up the result of `earlier`, be that the stated or the true one.
  [[nodiscard]] bool uses(const Arithmetic& earlier) const;
  /// Whether it has all of `part` written out in it, or just the same numbers.
  [[nodiscard]] bool restates(const Arithmetic& part) const;
};

Arithmetic arithmetic_of(const Passage& passage, Run run);

/// Whether `later` has only the numbers that turn up while `whole` is worked out.
bool works_out(std::span<const Arithmetic> later, std::span<const Arithmetic> whole);

}  // namespace make24::prose
