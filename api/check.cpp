#include "api/check.hpp"

#include "api/wording/command_remarks.hpp"

namespace make24 {

CheckJob check_job(Request& request, GivenHand hand) {
  Puzzle puzzle = request.puzzle_of(std::move(hand));
  request.note_unused(dealing_options({"targets"}), Unused::hand_is_given);
  return {std::move(puzzle), request.game.rules, request.judging};
}

Trace run_trace(const CheckJob& job, std::string_view answer) {
  Trace trace{run(job, answer)};
  trace.review = review(trace.judgement, answer, job.puzzle, job.rules, job.options);
  return trace;
}

}  // namespace make24
