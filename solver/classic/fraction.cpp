#include "solver/classic/fraction.hpp"

namespace make24 {

Rational height(const Rational& value) {
  if (const std::optional<Rational::Terms> terms = value.terms())
    return static_cast<std::uint64_t>(std::abs(terms->numerator)) + terms->denominator;
  return value.numerator().abs() + value.denominator();
}

Rational height_bound(std::span<const Rational> values) {
  Rational bound = 1;
  for (const Rational& value : values) bound = bound * height(value);
  return bound;
}

}  // namespace make24
