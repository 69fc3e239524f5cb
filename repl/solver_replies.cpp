#include "repl/solver_replies.hpp"

#include "api/wording/explain.hpp"
#include "api/wording/explain_play.hpp"
#include "api/wording/prompt_remarks.hpp"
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
                bool whole_stage, Tree& shown) {
  auto [hints, rung] = coach.hint(board, limits);
  Message message = explain(hints, rung, board, printing);
  const std::vector<Hint>& ladder = hints.ladder;
  while (whole_stage && rung + 1 < ladder.size() &&
         stage_of(ladder[rung].kind) == stage_of(ladder[rung + 1].kind)) {
    rung = coach.hint(board, limits).rung;
    message = {PromptRemark::one_after_another, message, explain(hints, rung, board, printing)};
  }
  Reply reply{.kind = Reply::Kind::hint, .message = std::move(message), .solvable = hints.solvable};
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
  SolveOptions options = request.solving;
  options.limit = most;
  const Solutions found = solve(board.puzzle(), board.rules(), options, limits);
  Reply reply{.kind = Reply::Kind::solutions,
              .lines = print_solutions(found.trees, request.printing),
              .solvable = found.solvable,
              .complete = found.complete};
  const std::size_t count = found.trees.size();
  if (count == 0) {
    reply.message = found.solvable ? with_bound(Coaching::no_solution, board.rules())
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
