// What an answer and its steps count for in a reward. The caller sets the prices.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "verify/review.hpp"

namespace make24 {

/// Reasoning that never closes counts as no answer, even where the judge finds one at its end. A
/// model that was paid for it would learn to leave the closing mark out. A lone number that is not
/// correct counts as none too, since it takes no calculation to write one.
inline Verdict verdict_to_reward(const Judgement& judgement) {
  const bool is_lone_number = !judgement.correct() && judgement.parts.empty() &&
                              judgement.tree.count_numbers() == 1 &&
                              judgement.tree.count_extended() == 0;
  return judgement.unclosed_reasoning || is_lone_number ? Verdict::no_answer : judgement.verdict;
}

struct StepCredit {
  std::optional<Verdict> refusal;
  bool keeps_target = false;
  std::size_t credit = 0;
};

/// A legal step has a credit for each value that it takes off the table, unless it is idle.
///
/// Every right answer has one credit for each card but one: the step that wins has what is missing,
/// and an answer with no steps counts as one step. The steps of any other answer have less than
/// that while they keep the target, and no more in all.
std::vector<StepCredit> credit_steps(const Judgement& whole, std::span<const ReviewedStep> steps,
                                     const Puzzle& puzzle, const Rules& rules, Limits limits);

}  // namespace make24
