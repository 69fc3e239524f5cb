#include "api/trace.hpp"

namespace make24 {

Trace run_trace(const CheckJob& job, std::string_view answer) {
  Trace trace{run(job, answer)};
  trace.review = review(trace.judgement, answer, job.puzzle, job.rules, job.options);
  return trace;
}

}  // namespace make24
