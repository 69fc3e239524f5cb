// A hand as files hold it.
#pragma once

#include "batch/fields/field_value.hpp"
#include "eval/rules/game.hpp"

namespace make24 {

/// Reads a text or a list, and throws InputError on bad input. Returns whether it set the target
/// too, as `2 5 7 -> 17` does.
bool read_cards(const FieldValue& value, const Game& game, Puzzle& puzzle);

}  // namespace make24
