// Judging an expression or an equation, once it has been found in an answer.
#pragma once

#include "eval/rules.hpp"
#include "verify/verdict.hpp"

namespace make24 {

/// Parses and judges `judgement.answer`, and fills in the rest of `judgement`.
void judge_equation(Judgement& judgement, const Puzzle& puzzle, const Rules& rules,
                    bool ignore_claims);

/// Judges `judgement.tree`: its operators, cards, steps and value, in that order.
void judge_tree(Judgement& judgement, const Puzzle& puzzle, const Rules& rules);

/// Evaluates an expression with no puzzle in mind. The verdict is `correct` if it has a value.
Judgement calculate(std::string_view expression);

}  // namespace make24
