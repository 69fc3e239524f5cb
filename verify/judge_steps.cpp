#include "verify/judge_steps.hpp"

#include "verify/position.hpp"
#include "verify/running_equals.hpp"

namespace make24 {
namespace {

Judgement play(Answer answer, Position position, bool ignore_claims) {
  for (std::size_t at = 0; at < answer.steps.size(); ++at) {
    const Span part = answer.steps[at];
    Judgement step = position.apply(part.in(answer.text), ignore_claims);
    if (step.correct()) continue;
    step.widen(std::move(answer.text), part);
    return {.answer = std::move(step.answer),
            .verdict = step.verdict,
            .fault = std::move(step.fault),
            .place = step.place.value_or(part),
            .step = at + 1,
            .origin = std::move(answer.origin),
            .parts = std::move(answer.steps),
            .target = std::move(step.target)};
  }
  Judgement composed = position.result();
  composed.answer = std::move(answer.text);
  composed.origin = std::move(answer.origin);
  composed.parts = std::move(answer.steps);
  return composed;
}

}  // namespace

Judgement judge_steps(Answer answer, const Puzzle& puzzle, const Rules& rules, bool ignore_claims) {
  const std::optional<RunningEquals> running = split_running_equals(answer, rules.dialect());
  const std::vector<Span> steps = running ? answer.steps : std::vector<Span>();
  Judgement judgement = play(std::move(answer), {puzzle, rules}, ignore_claims);
  if (!running || !judgement.correct() || ignore_claims) return judgement;

  fault::RunningEquals misuse{.left = std::string(running->left.in(judgement.answer)),
                              .right = std::string(running->right.in(judgement.answer))};
  for (const Span step : steps) {
    misuse.steps.append(misuse.steps.empty() ? "" : "; ").append(step.in(judgement.answer));
  }
  judgement.reject(std::move(misuse), running->right);
  return judgement;
}

}  // namespace make24
