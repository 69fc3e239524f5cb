// A judgement as something to say.
#pragma once

#include <cstdint>

#include "support/text/message.hpp"
#include "verify/judgement.hpp"

namespace make24 {

/// One for each sentence that a judgement can need.
enum class Finding : std::uint8_t {
  makes_target,
  truly_no_way,
  in_step,
  other_target,
  gave_up,
  unsettled,
  forbidden_operator,
  extended_operator,
  admitted_by,
  doubled_factorial,
  written_with,
  not_dealt,
  overused,
  unused,
  surplus_and_unused,
  out_of_order,
  division_by_zero,
  divisor_is_zero,
  step_not_whole,
  step_negative,
  step_not_whole_or_zero,
  step_not_integer,
  step_too_large,
  step_terms_too_large,
  not_rational,
  root_of_negative,
  undefined,
  no_factorial,
  zero_to_zero,
  zero_to_negative,
  negative_base,
  past_max_step,
  too_high,
  too_low,
  false_claim,
  no_step,
  lone_operand,
  too_many_operands,
  operand_missing,
  operand_used_up,
  not_neighbours,
  operands_out_of_order,
  too_many_arrangements,
  too_many_readings,
  false_step,
  false_fraction,
  rounded_step,
  running_equals,
  in_choice,
  left_over,
  not_digits,
  bad_numeral,
  numeral_forbidden,
};

/// Why the verdict is what it is, and so what to change.
Message explain(const Judgement& judgement);

}  // namespace make24
