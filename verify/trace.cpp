#include "verify/trace.hpp"

#include <cassert>

namespace make24 {

Trace trace_steps(const Answer& answer, Position& position, bool ignore_claims) {
  Trace trace;
  trace.reserve(answer.parts.size());
  for (const Span step : answer.parts) {
    trace.push_back({answer.origin.of(step), position.apply(step.in(answer.text), ignore_claims),
                     position.values()});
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
    composed.origin = std::move(answer.origin);
    composed.parts = std::move(answer.parts);
    return composed;
  }
  const Span step = answer.parts[trace.size() - 1];
  last.widen(std::move(answer.text), step);
  return {.answer = std::move(last.answer),
          .verdict = last.verdict,
          .fault = std::move(last.fault),
          .place = last.place.value_or(step),
          .step = trace.size(),
          .origin = std::move(answer.origin),
          .parts = std::move(answer.parts),
          .target = std::move(last.target)};
}

}  // namespace make24
