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
bool reject_other_target(Judgement& judgement, const std::vector<Span>& named) {
  if (named.empty()) return false;
  const Parsed<Equation> number = parse_equation(named.front().in(judgement.answer));
  if (!number.error && evaluate(number.value.front().tree).value == judgement.target) return false;
  return judgement.reject(fault::OtherTarget{}, named.front());
}

/// The first that is wrong gives the verdict, so to offer several gains nothing.
void judge_choices(Judgement& judgement, const std::vector<Span>& choices, const Puzzle& puzzle,
                   const Rules& rules, bool ignore_claims) {
  for (const Span choice : choices) {
    Judgement own{.answer = std::string(choice.in(judgement.answer)), .target = puzzle.target};
    judge_equation(own, puzzle, rules, ignore_claims);
    if (own.correct() && choice != choices.back()) continue;
    own.widen(std::move(judgement.answer), choice);
    own.origin = std::move(judgement.origin);
    if (!own.correct()) own.choice = choice;
    judgement = std::move(own);
    return;
  }
}

/// `1+2=3+3=6` is judged as the steps that it means, unless those fail and it has the right cards
/// as an equation.
void rejudge_as_steps(Judgement& judgement, const Puzzle& puzzle, const Rules& rules,
                      bool ignore_claims) {
  const Chain chain = read_chain(judgement.answer, rules.dialect());
  if (chain.steps.empty() || (!chain.running && judgement.correct())) return;
  Answer answer{{judgement.answer, judgement.origin}, Answer::Form::steps, chain.steps};
  if (chain.running) answer.parts = {{0, answer.size()}};
  Judgement as_steps = judge_steps(std::move(answer), puzzle, rules, ignore_claims);
  const bool steps_hold =
      as_steps.correct() || std::holds_alternative<fault::RunningEquals>(*as_steps.fault);
  if (steps_hold ||
      (chain.running && (judgement.correct() || judgement.verdict == Verdict::wrong_cards))) {
    judgement = std::move(as_steps);
  }
}

Judgement judge_answer(Answer answer, const Puzzle& puzzle, const Rules& rules,
                       const JudgeOptions& options) {
  if (answer.form == Answer::Form::steps)
    return judge_steps(std::move(answer), puzzle, rules, options.ignore_claims);
  Judgement judgement{.answer = std::move(answer.text),
                      .origin = std::move(answer.origin),
                      .target = puzzle.target};
  if (judgement.answer.empty()) {
    judgement.reject(fault::NoAnswer{.mode = options.extract});
  } else if (answer.form == Answer::Form::equation) {
    judge_equation(judgement, puzzle, rules, options.ignore_claims);
    if (may_be_chain(judgement.answer))
      rejudge_as_steps(judgement, puzzle, rules, options.ignore_claims);
  } else if (answer.form == Answer::Form::choices) {
    judge_choices(judgement, answer.parts, puzzle, rules, options.ignore_claims);
  } else if (!reject_other_target(judgement, answer.parts)) {
    judge_no_solution(judgement, puzzle, rules, options.search);
  }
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
  for (const std::string& stop : options.stop) {
    if (!stop.empty()) text = text.substr(0, text.find(stop));
  }
  const Reasoning reasoning =
      options.output.reasoning_apart ? Reasoning::closed : options.reasoning;
  Answer answer = extract(text, options.extract, reasoning, rules.dialect());
  const FoundBy found_by = answer.found_by;
  Judgement judgement = judge_answer(std::move(answer), puzzle, rules, options);
  judgement.found_by = found_by;
  judgement.cut_off = options.output.cut_off;
  return judgement;
}

}  // namespace make24
