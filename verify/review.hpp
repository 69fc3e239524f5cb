// An answer gone through step by step, to find where it went wrong.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "verify/judge.hpp"

namespace make24 {

struct ReviewedStep {
  std::string_view text;             ///< part of the text that was judged
  std::optional<Judgement> refusal;  ///< missing if the step is legal
  std::vector<Rational> left;        ///< the values to play with after it
  /// Whether the target can still be made. False after a step that is not legal, and empty if the
  /// search was stopped.
  std::optional<bool> solvable;
};

struct Review {
  std::string_view source;          ///< the steps' places are counted from its start
  std::vector<ReviewedStep> steps;  ///< ends with the first that is not legal
};

/// The steps of a list, finished or not, or the operations of an expression in their order.
/// `judgement` is what `judge` made of the other arguments, and `text` must outlive the result.
Review review(const Judgement& judgement, std::string_view text, const Puzzle& puzzle,
              const Rules& rules, const JudgeOptions& options = {});

}  // namespace make24
