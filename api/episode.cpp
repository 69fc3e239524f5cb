#include "api/episode.hpp"

#include "api/prompt_template.hpp"
#include "api/wording/explain.hpp"
#include "game/board.hpp"
#include "support/text/ascii.hpp"

namespace make24 {
namespace {

/// Each observation ends with the table, so that it can be read without those before it.
void write_observation(JsonObject& object, const std::string& said, const Board& board,
                       Voice voice) {
  std::vector<std::string> left;
  for (const Rational& value : board.position().values()) left.push_back(value.to_string());
  const Message table(EpisodeRemark::left, board.position().to_string(),
                      brief(board.puzzle().target));
  object.text("observation", said + '\n' + say(table, voice)).texts("left", left);
}

bool asks_to_undo(std::string_view answer) {
  const std::string word = lower_case(trim(answer));
  return word == "undo" || word == "撤销";
}

}  // namespace

void write_opening(JsonObject& object, const Episode& episode, Voice voice) {
  const Board board(episode.job.puzzle, episode.job.rules);
  const PromptTemplate goal(say(EpisodeRemark::goal, voice), {.rules = board.rules()},
                            Want::solvable, voice.language);
  const std::string task =
      goal.fill(board.puzzle()) + '\n' +
      say(episode.by_steps ? EpisodeRemark::by_steps : EpisodeRemark::by_answers, voice) + '\n' +
      say(EpisodeRemark::impossible, voice);
  write_observation(object.puzzle(board.puzzle()), task, board, voice);
}

void write_turn(JsonObject& object, Episode episode, std::string_view reply, Voice voice) {
  const LineOptions as_step{.bare_first_step = true, .hook = episode.job.options.search.hook};
  Board board(episode.job.puzzle, episode.job.rules);
  for (const std::string& step : episode.steps) board.play(step, as_step);

  // The judge finds the move among the reply's words. Only arithmetic goes on to the board.
  Turn turn{.judgement = run(episode.job, reply)};
  const std::string line = turn.judgement.answer;
  if (episode.by_steps && turn.judgement.verdict > Verdict::syntax_error &&
      !turn.judgement.correct()) {
    Turn played = board.play(line, as_step);
    if (played.made) episode.steps.push_back(line);
    if (played.made || played.kind == Turn::Kind::step) {
      turn = std::move(played);
    } else if (board.begun() && turn.judgement.tree.nodes().size() == 1) {
      turn.judgement = Position(board.position()).apply(line);  // a result is no wrong card
    }
  }

  const Judgement& judgement = turn.judgement;
  std::string_view verdict = name_of(judgement.verdict);
  Message said(judgement.correct() ? EpisodeRemark::right : EpisodeRemark::wrong,
               explain(judgement));
  // A false `no solution` ends it too, or the claim would be a free question to the solver.
  const bool over = turn.kind == Turn::Kind::answer &&
                    (turn.made || judgement.correct() || judgement.verdict == Verdict::gave_up);
  if (turn.kind == Turn::Kind::step && turn.made) {
    verdict = "legal";
    said = {EpisodeRemark::legal, brief(judgement.value.value_or(0))};
  } else if (episode.by_steps && (asks_to_undo(line) || asks_to_undo(reply))) {
    verdict = "undo";
    said = board.undo() ? EpisodeRemark::undone : EpisodeRemark::nothing_to_undo;
    if (!episode.steps.empty()) episode.steps.pop_back();
  }
  write_observation(object, say(said, voice), board, voice);
  object.text("verdict", verdict).boolean("over", over).texts("steps", episode.steps);
}

}  // namespace make24
