#include "repl/board_replies.hpp"

#include "api/wording/prompt_remarks.hpp"
#include "support/text/input_error.hpp"

namespace make24 {

Reply reply_to(const Turn& turn) {
  const bool is_answer = turn.kind == Turn::Kind::answer;
  const Judgement& judgement = turn.judgement;
  Reply reply{.kind = is_answer ? Reply::Kind::answer : Reply::Kind::step, .judgement = judgement};
  if (is_answer && turn.made && !turn.wins()) reply.advice = Advice::undo_any;
  if (!is_answer && turn.made && judgement.value == judgement.target)
    reply.advice = Advice::cards_left;
  return reply;
}

Reply undo_on(Board& board, std::string_view how_far) {
  if (!how_far.empty() && how_far != "all") throw InputError(PromptError::bad_undo, how_far);
  if (!board.undo()) throw InputError(PromptError::nothing_to_undo);
  if (how_far == "all") board.restart();
  return {.kind = Reply::Kind::undo};
}

void stamp(Reply& reply, const Board& board) {
  reply.puzzle = board.puzzle();
  if (board.begun()) reply.table = board.position().values();
}

Message label_of(const Board& board) {
  return as_written('[' + board.position().to_string() + ']');
}

}  // namespace make24
