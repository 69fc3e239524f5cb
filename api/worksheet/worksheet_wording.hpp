// What a worksheet says, and what is said about one.
#pragma once

#include <cstdint>
#include <vector>

#include "classroom/worksheets/worksheet_plan.hpp"
#include "support/text/message.hpp"

namespace make24 {

enum class WorksheetLabel : std::uint8_t {
  language_tag,
  title_of_target,
  title_of_targets,
  name,
  date,
  score,
  version,
  code,
  code_of_all,
  page,
  key,
  key_caveat,
  question,
  cards,
  solution,
  steps,
  between_sentences,
};

/// The sentences that tell a pupil the rules.
enum class WorksheetRule : std::uint8_t {
  make_target,
  make_targets,
  make_targets_from_hand,
  all_cards,  ///< of these four, the value is the operators
  all_cards_in_order,
  some_cards,
  some_cards_in_order,
  any_steps,
  nonnegative_steps,
  whole_steps,
  whole_or_zero_steps,
  integer_steps,
  max_step,
  max_step_of_fractions,
  no_negation,
  also_allowed,  ///< the value is a list of `Extra`
  exponents_are_cards,
  rising,
};

enum class WorksheetRemark : std::uint8_t {
  hand_needs_targets,
  no_digits,
  code_and_option,
  code_and_hand,
  title_too_long,
  shared_puzzles,
  written,
  replaced,
  edited,
};

/// In the order in which to print them.
std::vector<Message> describe_rules(const WorksheetPlan& plan);

}  // namespace make24
