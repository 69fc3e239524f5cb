// Judging an expression or an equation, once it has been found in an answer.
#pragma once

#include <string_view>

#include "eval/evaluate.hpp"
#include "eval/rules/rules.hpp"
#include "grammar/parse.hpp"
#include "verify/judgement.hpp"

namespace make24 {

/// Parses and judges `judgement.answer`, and fills in the rest of `judgement`.
void judge_equation(Judgement& judgement, const Puzzle& puzzle, const Rules& rules,
                    bool ignore_claims);

/// Judges `judgement.tree`: its operators, cards, steps and value, in that order.
void judge_tree(Judgement& judgement, const Puzzle& puzzle, const Rules& rules);

/// Evaluates an expression with no puzzle in mind, so only the rules on operators and steps apply.
/// The verdict is `correct` if it obeys them and has a value.
Judgement calculate(std::string_view expression, Rules rules = {});

/// Whether the brackets that a minimal form drops may keep a step legal. Under `Values::whole`,
/// `0 + (0 + 3)` is legal and `0 + 0 + 3` is not.
bool needs_its_tree(const Tree& tree, const StepRule& allowed);

/// Whether the side has this value. `24!` does state 24, as an exclamation.
bool states(const Side& claim, const Rational& value);

// The checks that a single step shares. Each records the fault that it finds in `judgement`, and
// returns whether it found one.

bool reject_text(Judgement& judgement, const ParseError& error);
/// The text did not parse, or some side has an extended operator that is not allowed.
bool reject_sides(Judgement& judgement, const Parsed<Equation>& parsed, const Rules& rules);
bool reject_operators(Judgement& judgement, const Tree& tree, const Puzzle& puzzle,
                      const Rules& rules);
/// Of `judgement.tree`; see `Rules::negation_ban`.
bool reject_signed_exponent(Judgement& judgement, const Rules& rules);
/// `result` is the evaluation of `judgement.tree`.
bool reject_arithmetic(Judgement& judgement, const Evaluation& result, const StepRule& allowed);

}  // namespace make24
