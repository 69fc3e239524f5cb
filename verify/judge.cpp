#include "verify/judge.hpp"

#include <fmt/core.h>

#include "ast/source_text.hpp"
#include "grammar/prose.hpp"
#include "solver/solve.hpp"
#include "verify/judge_equation.hpp"

namespace make24 {
namespace {

/// The message never shows a solution, because the player may want another try.
void judge_no_solution(Judgement& judgement, const Puzzle& puzzle, const Rules& rules,
                       Limits limits) {
  limits.threads = 1;
  const Solutions found = solve(puzzle, rules, {.first = true}, limits);
  const std::string goal = "make " + brief(puzzle.target);
  if (!found.solvable) {
    judgement.decide(Verdict::undecided, fmt::format("it is not known whether the cards can {}: {}",
                                                     goal, describe(found.stop)));
  } else if (*found.solvable) {
    judgement.decide(Verdict::gave_up, "there is a way to " + goal);
  } else {
    judgement.decide(Verdict::correct, "there is indeed no way to " + goal);
  }
}

}  // namespace

Judgement judge(std::string_view text, const Puzzle& puzzle, const Rules& rules,
                const JudgeOptions& options) {
  Judgement judgement{.answer = std::string(trim(text))};
  if (judgement.answer.empty()) {
    judgement.decide(Verdict::no_answer, "there is no answer to judge");
    return judgement;
  }
  judge_equation(judgement, puzzle, rules, options.ignore_claims);
  if (judgement.verdict == Verdict::syntax_error && claims_no_solution(judgement.answer)) {
    judge_no_solution(judgement, puzzle, rules, options.search);
  }
  return judgement;
}

}  // namespace make24
