#include "verify/judge.hpp"

#include <fmt/format.h>

#include "grammar/limits.hpp"
#include "solver/solve.hpp"
#include "support/text/printable.hpp"
#include "verify/extract/prose.hpp"
#include "verify/judge_equation.hpp"
#include "verify/position.hpp"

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

/// The first step that fails gives the verdict. If none does, the steps are judged as the one
/// expression that they compose.
void judge_steps(Judgement& judgement, std::span<const Span> steps, Position table,
                 bool ignore_claims) {
  for (const Span& step : steps) {
    const Judgement played = table.apply(step.in(judgement.answer), ignore_claims);
    if (played.correct()) continue;
    return judgement.decide(played.verdict,
                            fmt::format("step {}: {}", &step - steps.data() + 1, played.message),
                            played.place ? played.place->shifted(step.begin) : step);
  }
  Judgement composed = table.result();
  composed.answer = std::move(judgement.answer);
  judgement = std::move(composed);
}

std::string_view why_no_answer(Extract mode) {
  switch (mode) {
    case Extract::tag: return "there is no answer between <answer> and </answer>";
    case Extract::boxed: return "there is no answer in a \\boxed{}";
    case Extract::marker: return "there is no answer after 'Answer:' or 'Final answer is'";
    default: return "there is no answer to judge";
  }
}

}  // namespace

Judgement judge(std::string_view text, const Puzzle& puzzle, const Rules& rules,
                const JudgeOptions& options) {
  Judgement judgement;
  if (text.size() > kMaxRowBytes) {
    judgement.answer = abbreviate(text);
    reject_text(judgement, {ErrorKind::text_too_long, {}});
    return judgement;
  }
  Answer answer = extract(text, options.extract);
  judgement.answer = std::move(answer.text);
  if (judgement.answer.empty()) {
    judgement.decide(Verdict::no_answer, std::string(why_no_answer(options.extract)));
  } else if (!answer.steps.empty()) {
    judge_steps(judgement, answer.steps, Position(puzzle, rules), options.ignore_claims);
  } else {
    judge_equation(judgement, puzzle, rules, options.ignore_claims);
    if (judgement.verdict == Verdict::syntax_error && claims_no_solution(judgement.answer)) {
      judge_no_solution(judgement, puzzle, rules, options.search);
    }
  }
  return judgement;
}

}  // namespace make24
