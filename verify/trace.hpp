// A list of steps, played one by one.
#pragma once

#include <vector>

#include "verify/extract/extract.hpp"
#include "verify/position.hpp"

namespace make24 {

struct TracedStep {
  Span place;                  ///< in the original text
  Judgement judgement;         ///< of this step alone: `correct` if it is legal, with its result
  std::vector<Rational> left;  ///< the values to play with after it
};

/// Ends with the first step that is not legal.
using Trace = std::vector<TracedStep>;

/// Plays the steps of `answer` on `position`.
Trace trace_steps(const Answer& answer, Position& position, bool ignore_claims);

/// The first step that fails gives the verdict. If none does, the steps are judged as the one
/// expression that they compose. `end` is the position that they led to.
Judgement judge_trace(Answer answer, Trace trace, const Position& end);

}  // namespace make24
