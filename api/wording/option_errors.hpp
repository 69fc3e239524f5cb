// What there is to say about options, in any front end.
#pragma once

#include <cstdint>

namespace make24 {

enum class OptionError : std::uint8_t {
  bad_choice,
  bad_count,
  bad_seconds,
  bad_size,
  bad_deck,
  bad_copies,
  unequal_copies,
  deck_repeats,
  bad_targets,
  unknown_operator,
  repeated_operator,
  no_operator,
  unknown,
  misspelt,
  conflict,
  at_index,
};

/// How a request was read, where that is worth saying.
enum class Assumption : std::uint8_t {
  deck_repeats,
  deck_unlimited,
  own_copies,
  last_card_is_target,
  default_target,
};

}  // namespace make24
