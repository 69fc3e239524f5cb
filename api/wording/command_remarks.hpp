// What the commands have to say.
#pragma once

#include <cstdint>

namespace make24 {

enum class Usage : std::uint8_t {
  unknown_command,
  misspelt_command,
  unknown_flag,
  misspelt_flag,
  missing_value,
  needless_value,
  needless_operand,
  repeated_flag,
  repeated_list,
  repeated_file,
  cards_and_file,
  no_hand,
  no_answer,
  unreadable_input,
  no_hands,
  out_of_memory,
  unknown_language,
};

/// Why some flags do nothing in this run.
enum class Unused : std::uint8_t {
  hand_is_given,
  no_hand,
  with_json,
  with_count,
  without_solutions,
};

enum class Remark : std::uint8_t {
  dealt_cards,
  no_solution,
  undecided,
  at_least,
  closest,
  closest_so_far,
  distance,
  too_many_to_list,
  stopped,
  list_cut,
  closest_stopped,
  file_stopped,
  targets_stopped,
  difficulty,
  deal_stopped,
  deal_gave_up,
  census_stopped,
  census_totals,
  hands,
  puzzles,
  solvable,
  solutions,
};

}  // namespace make24
