#include "verify/trace.hpp"

#include <cassert>

namespace make24 {

Trace trace_steps(const Answer& answer, Position& position, bool ignore_claims) {
  Trace trace;
  trace.reserve(answer.steps.size());
  for (const Span step : answer.steps) {
    trace.push_back({step.shifted(answer.offset),
                     position.apply(step.in(answer.text), ignore_claims), position.values()});
    if (!trace.back().judgement.correct()) break;
  }
  return trace;
}

Judgement judge_trace(Answer answer, Trace trace, const Position& end) {
  assert(!trace.empty());
  Judgement& last = trace.back().judgement;
  if (last.correct()) {
    Judgement composed = end.result();
    composed.answer = std::move(answer.text);
    return composed;
  }
  const Span step = answer.steps[trace.size() - 1];
  if (auto* unparsed = last.fault ? std::get_if<fault::Unparsed>(&*last.fault) : nullptr) {
    unparsed->error.span = unparsed->error.span.shifted(step.begin);
  }
  return {.answer = std::move(answer.text),
          .verdict = last.verdict,
          .fault = std::move(last.fault),
          .place = last.place ? last.place->shifted(step.begin) : step,
          .step = trace.size(),
          .target = std::move(last.target)};
}

}  // namespace make24
