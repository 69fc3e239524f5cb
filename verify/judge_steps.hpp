// A list of steps, played one by one.
#pragma once

#include "verify/extract/extract.hpp"
#include "verify/judgement.hpp"

namespace make24 {

/// The first step that fails gives the verdict. If none does, the steps are judged as the one
/// expression that they compose.
Judgement judge_steps(Answer answer, const Puzzle& puzzle, const Rules& rules, bool ignore_claims);

}  // namespace make24
