#include "verify/judge.hpp"

#include "grammar/limits.hpp"
#include "solver/solve.hpp"
#include "support/text/printable.hpp"
#include "verify/extract/prose.hpp"
#include "verify/judge_equation.hpp"
#include "verify/trace.hpp"

namespace make24 {
namespace {

/// The fault never holds a solution, because the player may want another try.
void judge_no_solution(Judgement& judgement, const Puzzle& puzzle, const Rules& rules,
                       Limits limits) {
  limits.threads = 1;
  const Solutions found = solve(puzzle, rules, {.first = true}, limits);
  if (!found.solvable) {
    judgement.reject(fault::Unsettled{.why = found.stop});
  } else if (*found.solvable) {
    judgement.reject(fault::GaveUp{});
  } else {
    judgement.accept();
  }
}

}  // namespace

Judgement judge(std::string_view text, const Puzzle& puzzle, const Rules& rules,
                const JudgeOptions& options) {
  Judgement judgement;
  judgement.target = puzzle.target;
  if (text.size() > kMaxRowBytes) {
    judgement.answer = abbreviate(text);
    reject_text(judgement, {ErrorKind::text_too_long, {}});
    return judgement;
  }
  Answer answer = extract(text, options.extract);
  if (answer.text.empty()) {
    judgement.reject(fault::NoAnswer{.mode = options.extract});
  } else if (!answer.steps.empty()) {
    Position position(puzzle, rules);
    Trace trace = trace_steps(answer, position, options.ignore_claims);
    judgement = judge_trace(std::move(answer), std::move(trace), position);
  } else {
    judgement.answer = std::move(answer.text);
    judge_equation(judgement, puzzle, rules, options.ignore_claims);
    if (judgement.verdict == Verdict::syntax_error && claims_no_solution(judgement.answer)) {
      judge_no_solution(judgement, puzzle, rules, options.search);
    }
  }
  return judgement;
}

}  // namespace make24
