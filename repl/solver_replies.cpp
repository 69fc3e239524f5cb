#include "repl/solver_replies.hpp"

#include "api/solve.hpp"
#include "api/wording/explain_play.hpp"
#include "api/wording/prompt_remarks.hpp"
#include "api/wording/scope_text.hpp"
#include "api/wording/solution_text.hpp"
#include "eval/print_step.hpp"

namespace make24 {
namespace {

int stage_of(Hint::Kind kind) {
  if (kind == Hint::Kind::answer) return 3;
  return kind == Hint::Kind::step ? 2 : 1;
}

Advice advice_before(Hint::Kind next) {
  if (next == Hint::Kind::answer) return Advice::next_hint_answer;
  return next == Hint::Kind::step ? Advice::next_hint_step : Advice::next_hint;
}

}  // namespace

Reply give_hint(Coach& coach, const Board& board, PrintOptions printing, const Limits& limits,
                Tree& shown) {
  const auto [hints, rung] = coach.hint(board, limits);
  const std::vector<Hint>& ladder = hints.ladder;
  Reply reply{.kind = Reply::Kind::hint,
              .message = explain(hints, rung, board, printing),
              .solvable = hints.solvable};
  if (hints.solvable == false && board.begun()) reply.advice = Advice::undo_one;
  if (ladder.empty()) return reply;

  const Hint& hint = ladder[rung];
  reply.stage = stage_of(hint.kind);
  if (hint.kind == Hint::Kind::step) reply.hinted = print_step(hint.step);
  if (hint.kind != Hint::Kind::answer) {
    reply.advice = advice_before(ladder[rung + 1].kind);
    return reply;
  }
  reply.hinted = hint.answer.minimal();
  shown = hint.answer.tree;
  if (printing.style == Style::tree) reply.lines = {print(shown, printing)};
  return reply;
}

Reply list_solutions(const Board& board, std::size_t most, const Request& request,
                     const Limits& limits, Tree& shown) {
  SolveJob job{.puzzle = board.puzzle(), .rules = board.rules(), .options = request.solving};
  job.options.limit = most;
  const Solved solved = run(job, limits);
  const Solutions& found = solved.found;
  Reply reply{.kind = Reply::Kind::solutions,
              .lines = print_solutions(found.trees, request.printing),
              .solvable = found.solvable,
              .complete = found.complete,
              .scope = solved.scope};
  const std::size_t count = found.trees.size();
  if (count == 0) {
    reply.message = found.solvable ? with_scope(Coaching::no_solution, solved.scope)
                                   : Message(PromptRemark::undecided, found.stop);
    return reply;
  }
  shown = found.trees.front().unpack();
  if (found.stop != Stop::none) {
    reply.message = Message(PromptRemark::solutions_so_far, count, found.stop);
  } else if (found.complete) {
    reply.message = Message(PromptRemark::solutions, count);
  } else {
    reply.message = Message(PromptRemark::first_solutions, count);
    reply.advice = Message(Advice::list_more, 5 * most);
  }
  return reply;
}

}  // namespace make24
