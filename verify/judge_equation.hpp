// Judging an expression or an equation, once it has been found in an answer.
#pragma once

#include "eval/evaluate.hpp"
#include "rules/rules.hpp"
#include "verify/verdict.hpp"

namespace make24 {

/// Parses and judges `judgement.answer`, and fills in the rest of `judgement`.
void judge_equation(Judgement& judgement, const Puzzle& puzzle, const Rules& rules,
                    bool ignore_claims);

/// Judges `judgement.tree`: its operators, cards, steps and value, in that order.
void judge_tree(Judgement& judgement, const Puzzle& puzzle, const Rules& rules);

// The parts of a judgement that a single step shares. Those that look for a fault in
// `judgement.tree` return whether they found one.
void reject_text(Judgement& judgement, const ParseError& error);
bool reject_operators(Judgement& judgement, const Puzzle& puzzle, const Rules& rules);
bool reject_arithmetic(Judgement& judgement, const Evaluation& result, Values allowed);

/// Evaluates an expression with no puzzle in mind, so only the rules on operators and steps apply.
/// The verdict is `correct` if it obeys them and has a value.
Judgement calculate(std::string_view expression, Rules rules = {});

}  // namespace make24
