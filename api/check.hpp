// The job of judging one answer.
//
// Every job has the same three parts, and a front end only translates to and from them:
//   1. `x_job(request, ...)` makes every choice, and throws InputError where it would have to
//      guess. What is worth saying goes to `request.notes`.
//   2. `run(job, ...)` does the work. It hands over what it finds as it goes, and returns the rest.
//   3. `write_fields(object, result, ...)` names the fields of a result.
#pragma once

#include <string_view>

#include "api/request.hpp"
#include "verify/review.hpp"
#include "verify/working/audit.hpp"

namespace make24 {

struct CheckJob {
  Puzzle puzzle;
  Rules rules;
  JudgeOptions options;
};

CheckJob check_job(Request& request, GivenHand hand);

/// Its fields are `kJudgementFields`.
inline Judgement run(const CheckJob& job, std::string_view answer) {
  return judge(answer, job.puzzle, job.rules, job.options);
}

struct Trace {
  Judgement judgement;  ///< of the whole answer
  Review review;        ///< `fields_of` words its steps
};

/// Also goes through the answer step by step. `answer` must outlive the result.
Trace run_trace(const CheckJob& job, std::string_view answer);

/// `judgement` is that of `answer`, and `reasoning` is any that was kept apart from it.
inline WorkingAudit audit_working(const CheckJob& job, const Judgement& judgement,
                                  std::string_view answer, std::string_view reasoning = {}) {
  return audit_working({judgement, answer, answer, reasoning}, job.puzzle, job.rules, job.options);
}

}  // namespace make24
