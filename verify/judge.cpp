#include "verify/judge.hpp"

#include "grammar/limits.hpp"
#include "solver/solve.hpp"
#include "support/text/printable.hpp"
#include "verify/judge_equation.hpp"
#include "verify/judge_steps.hpp"
#include "verify/running_equals.hpp"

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
    judgement.scope = scope_of(rules);
    judgement.accept();
  }
}

/// A claim that some other number cannot be made says nothing of the puzzle.
bool reject_other_target(Judgement& judgement, std::optional<Span> named) {
  if (!named) return false;
  const Parsed<Equation> number = parse_equation(named->in(judgement.answer));
  if (!number.error && evaluate(number.value.front().tree).value == judgement.target) return false;
  return judgement.reject(fault::OtherTarget{}, named);
}

/// `1+2=3+3=6` is judged as the steps that it means, unless those fail and it has the right cards
/// as an equation.
void rejudge_as_steps(Judgement& judgement, const Puzzle& puzzle, const Rules& rules,
                      bool ignore_claims) {
  const Chain chain = read_chain(judgement.answer, rules.dialect());
  if (chain.steps.empty() || (!chain.running && judgement.correct())) return;
  Answer answer{{judgement.answer, judgement.origin}, chain.steps};
  if (chain.running) answer.steps = {{0, answer.size()}};
  Judgement as_steps = judge_steps(std::move(answer), puzzle, rules, ignore_claims);
  const bool steps_hold =
      as_steps.correct() || std::holds_alternative<fault::RunningEquals>(*as_steps.fault);
  if (steps_hold ||
      (chain.running && (judgement.correct() || judgement.verdict == Verdict::wrong_cards))) {
    judgement = std::move(as_steps);
  }
}

Judgement judge_statement(Answer& answer, const Puzzle& puzzle, const Rules& rules,
                          const JudgeOptions& options) {
  Judgement judgement;
  judgement.answer = std::move(answer.text);
  judgement.origin = std::move(answer.origin);
  judgement.target = puzzle.target;
  if (judgement.answer.empty()) {
    judgement.reject(fault::NoAnswer{.why = answer.lack});
  } else if (!answer.claims_no_solution) {
    judge_equation(judgement, puzzle, rules, options.ignore_claims);
    if (may_be_chain(judgement.answer))
      rejudge_as_steps(judgement, puzzle, rules, options.ignore_claims);
  } else if (!reject_other_target(judgement, answer.target)) {
    judge_no_solution(judgement, puzzle, rules, options.search);
  }
  return judgement;
}

/// Takes the text out of `answer`.
Judgement judge_answer(Answer& answer, const Puzzle& puzzle, const Rules& rules,
                       const JudgeOptions& options) {
  if (answer.steps.empty()) return judge_statement(answer, puzzle, rules, options);
  return judge_steps({std::move(static_cast<Excerpt&>(answer)), std::move(answer.steps)}, puzzle,
                     rules, options.ignore_claims);
}

/// The first that is wrong gives the verdict, so to offer several gains nothing.
Judgement judge_alternatives(Answer& all, const Puzzle& puzzle, const Rules& rules,
                             const JudgeOptions& options) {
  auto step = all.steps.begin();
  for (auto choice = all.alternatives.begin();; ++choice) {
    Answer one{{std::string(choice->in(all.text))}};
    for (; step != all.steps.end() && step->end <= choice->end; ++step)
      one.steps.push_back({step->begin - choice->begin, step->end - choice->begin});
    Judgement judgement = judge_answer(one, puzzle, rules, options);
    if (judgement.correct() && choice + 1 != all.alternatives.end()) continue;
    judgement.widen(std::move(all.text), *choice);
    judgement.origin = std::move(all.origin);
    if (!judgement.correct()) judgement.choice = *choice;
    return judgement;
  }
}

Judgement judge_text(std::string_view text, const Puzzle& puzzle, const Rules& rules,
                     const JudgeOptions& options) {
  const Reasoning reasoning =
      options.output.reasoning_apart ? Reasoning::closed : options.reasoning;
  Answer answer = extract(text, options.extract, reasoning, rules.dialect(), options.stop);
  Judgement judgement = answer.alternatives.empty()
                            ? judge_answer(answer, puzzle, rules, options)
                            : judge_alternatives(answer, puzzle, rules, options);
  judgement.found_by = answer.found_by;
  judgement.cut_off = answer.cut_off || options.output.cut_off;
  judgement.unclosed_reasoning = answer.unclosed_reasoning;
  judgement.partly_understood = answer.partly_understood;
  return judgement;
}

}  // namespace

Judgement judge(std::string_view text, const Puzzle& puzzle, const Rules& rules,
                const JudgeOptions& options) {
  if (text.size() > kMaxRowBytes) {
    Judgement judgement{.answer = abbreviate(text), .target = puzzle.target};
    reject_text(judgement, {ErrorKind::text_too_long, {}});
    return judgement;
  }
  return judge_text(text, puzzle, rules, options);
}

}  // namespace make24
