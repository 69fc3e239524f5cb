#pragma once

#include "eval/rules/rules.hpp"

namespace make24 {

/// The same rules, but that no step may give a fraction.
inline Rules without_fractions(Rules rules) {
  if (rules.values == Values::rational) rules.values = Values::integer;
  if (rules.values == Values::nonnegative) rules.values = Values::whole_or_zero;
  return rules;
}

}  // namespace make24
