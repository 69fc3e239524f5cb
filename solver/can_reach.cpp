#include "solver/can_reach.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "solver/solve.hpp"

namespace make24 {
namespace {

/// Not in lowest terms. Zero below the line marks a division by zero.
using Ratio = Rational::Terms;

/// Three values and a target of this size multiply to at most 2^58.
constexpr std::int64_t kLargestQuickTerm = 1 << 14;

bool is_quick(const Rational& value) {
  const std::optional<Ratio> terms = value.terms();
  return terms && std::max(std::abs(terms->numerator), terms->denominator) <= kLargestQuickTerm;
}

Ratio ratio_of(const Rational& quick) { return quick.terms().value_or(Ratio{}); }

std::array<Ratio, 6> ratios_from(Ratio a, Ratio b) {
  const std::int64_t x = a.numerator * b.denominator;
  const std::int64_t y = b.numerator * a.denominator;
  const std::int64_t below = a.denominator * b.denominator;
  return {{{x + y, below},
           {x - y, below},
           {y - x, below},
           {a.numerator * b.numerator, below},
           {x, y},
           {y, x}}};
}

bool pair_makes(Ratio a, Ratio b, Ratio target) {
  return std::ranges::any_of(ratios_from(a, b), [&](Ratio result) {
    return result.denominator != 0 &&
           result.numerator * target.denominator == target.numerator * result.denominator;
  });
}

bool few_make(std::span<const Rational> values, Ratio target) {
  const auto value = [&](std::size_t at) { return ratio_of(values[at % values.size()]); };
  if (values.size() == 2) return pair_makes(value(0), value(1), target);
  for (std::size_t last = 0; last < 3; ++last) {
    for (const Ratio first : ratios_from(value(last + 1), value(last + 2))) {
      if (first.denominator != 0 && pair_makes(first, value(last), target)) return true;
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
    return few_make(values, ratio_of(target));
  }
  return reach(values, target, rules, limits).reachable;
}

}  // namespace make24
