#include "eval/print_step.hpp"
#include "game/coach.hpp"
#include "tests/catch.hpp"
#include "verify/judge.hpp"

namespace make24 {
namespace {

Hint last_hint(Coach& coach, const Board& board) { return coach.hint(board).hints.ladder.back(); }

TEST_CASE("hints climb to the answer and stay there") {
  const Board board({{3, 3, 8, 8}, 24}, {});
  Coach coach(Distinct::algebraic);
  const std::size_t rungs = find_hints(board).ladder.size();
  for (std::size_t asked = 0; asked < rungs + 2; ++asked) {
    CHECK(coach.hint(board).rung == std::min(asked, rungs - 1));
  }
  CHECK(last_hint(coach, board).answer.minimal() == "8 / (3 - 8 / 3)");
}

TEST_CASE("hints lead to the solutions that are still to find") {
  Board board({{1, 2, 3, 4}, 24}, {});
  Coach coach(Distinct::algebraic);
  for (std::size_t found = 1; found <= 4; ++found) {
    const FoundSoFar tally = coach.record(board, last_hint(coach, board).answer);
    CHECK_FALSE(tally.same_as);
    CHECK(tally.remaining == 4 - found);
  }
  const FoundSoFar again = coach.record(board, board.play("4*3*2*1").judgement);
  CHECK(again.same_as);
  CHECK(again.complete);
}

TEST_CASE("a hint is not stale after an undo that leads to the same values") {
  Board board({{2, 2, 6}, 24}, {});
  Coach coach(Distinct::algebraic);
  board.play("2+2=4");
  CHECK(last_hint(coach, board).answer.minimal().find('+') != std::string::npos);
  board.undo();
  board.play("2*2=4");
  CHECK(coach.hint(board).rung == 0);
  CHECK(last_hint(coach, board).answer.minimal().find('+') == std::string::npos);
}

TEST_CASE("an answer keeps the brackets that the rules need") {
  Board board({{0, 0, 3}, 3}, {.values = Values::whole, .keep_order = true});
  Coach coach(Distinct::algebraic);
  CHECK(last_hint(coach, board).answer.minimal() == "0 + (0 + 3)");
  coach.record(board, board.play("0+(0+3)").judgement);
  const FoundSoFar again = coach.record(board, board.play("0+(0+3)").judgement);
  CHECK(again.same_as.value().minimal() == "0 + (0 + 3)");
}

}  // namespace
}  // namespace make24
