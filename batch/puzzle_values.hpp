// Cards and targets as files hold them. Each function throws InputError on bad input.
#pragma once

#include "batch/fields.hpp"

namespace make24 {

/// A string or a list. A string may bring a target too, `2 5 7 -> 17`; else the target stays.
void read_cards(const Value& value, Puzzle& puzzle);

/// A number, exactly as it is written, or a string.
Rational read_target(const Value& value);

}  // namespace make24
