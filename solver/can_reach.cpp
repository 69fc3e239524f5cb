#include "solver/can_reach.hpp"

#include <algorithm>
#include <array>

#include "solver/classic/fraction.hpp"
#include "solver/solve.hpp"

namespace make24 {
namespace {

/// Three values and a target of this size multiply to at most 2^58.
constexpr std::int64_t kLargestQuickTerm = 1 << 14;

bool is_quick(const Rational& value) { return is_within(kLargestQuickTerm, value); }

/// A division by zero leaves its zero below the line.
[[gnu::always_inline]] inline std::array<Fraction, 6> every_result(Fraction a, Fraction b) {
  const Fraction quotient(a.top * b.bottom, b.top * a.bottom);
  return {a + b, a - b, b - a, a * b, quotient, Fraction(quotient.bottom, quotient.top)};
}

[[gnu::always_inline]] inline bool pair_makes(Fraction a, Fraction b, Fraction target) {
#pragma GCC unroll 6
  for (const Fraction result : every_result(a, b)) {
    if (result.top * target.bottom == target.top * result.bottom && result.bottom != 0) return true;
  }
  return false;
}

bool few_make(std::span<const Rational> values, Fraction target) {
  const auto value = [&](std::size_t at) { return Fraction(values[at % values.size()]); };
  if (values.size() == 2) return pair_makes(value(0), value(1), target);
  for (std::size_t last = 0; last < 3; ++last) {
    const Fraction third = value(last);
    for (const Fraction first : every_result(value(last + 1), value(last + 2))) {
      if (first.bottom != 0 && pair_makes(first, third, target)) return true;
    }
  }
  return false;
}

}  // namespace

std::optional<bool> can_reach(std::span<const Rational> values, const Rational& target,
                              const Rules& rules, const Limits& limits) {
  if (values.size() == 1 && !rules.are_general()) return values[0] == target;
  Rules classic;
  classic.negation = rules.negation;
  classic.faces = rules.faces;
  if (rules == classic && (values.size() == 2 || values.size() == 3) && is_quick(target) &&
      std::ranges::all_of(values, is_quick)) {
    return few_make(values, Fraction(target));
  }
  return reach(values, target, rules, limits).reachable;
}

}  // namespace make24
