#include "game/coach.hpp"
#include "support/work/random.hpp"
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

Board random_board(Random& random) {
  Rules rules{.use = static_cast<Use>(random.below(2)),
              .values = static_cast<Values>(random.below(5)),
              .keep_order = random.below(3) == 0};
  if (random.below(4) == 0) rules.max_step = 12;
  if (random.below(4) == 0) {
    rules.operators = {};
    rules.operators.insert(Operator::multiply);
    rules.operators.insert(kBasicOperators[random.below(4)].op);
  }
  Hand cards(2 + random.below(3));
  for (Card& card : cards) card = random.below(7);
  return {{cards, static_cast<int>(random.below(16)) - 2}, rules};
}

std::string picture_of(const Board& board) {
  std::string picture = board.solved() ? "solved" : "";
  for (const auto& arrangement : board.position().arrangements()) {
    for (const Position::Entry& card : arrangement) {
      picture += std::to_string(card.id) + ':' + print(card.tree, {.style = Style::full}) + ' ';
    }
  }
  return picture;
}

/// Plays the hinted moves to the end, and types each hinted answer.
void require_hints_win(Board board) {
  while (!board.solved()) {
    const Hints hints = find_hints(board);
    REQUIRE(hints.solvable == true);
    const Hint& answer = hints.ladder.back();
    REQUIRE(judge(answer.answer.minimal(), board.puzzle(), board.rules()).correct());
    for (const Hint& hint : hints.ladder) {
      if (hint.kind != Hint::Kind::keep) continue;
      for (const Hint::Part& part : {hint.kept, hint.rest}) {
        REQUIRE(reach(part.values, part.result, board.rules()).reachable == true);
      }
    }
    if (hints.ladder.size() == 1) {
      REQUIRE(board.answer_with(answer.cards.at(0)).wins());
    } else {
      const Hint& step = hints.ladder[hints.ladder.size() - 2];
      REQUIRE(Board(board).play(print_step(step.step)).judgement.correct());
      REQUIRE(board.play(step.move.value()).judgement.value == step.step.result);
    }
  }
}

TEST_CASE("in random play every hint is legal, and no state is lost") {
  Random random(24);
  std::size_t followed = 0;
  std::size_t undone = 0;
  for (int game = 0; game < 300; ++game) {
    Board board = random_board(random);
    Coach coach(Distinct::algebraic);
    std::vector<std::string> pictures{picture_of(board)};
    for (int turn = 0; turn < 10; ++turn) {
      INFO(print_puzzle(board.puzzle()) << ", game " << game << ", at " << pictures.back());
      const std::vector<Position::Entry> cards = board.position().entries();
      const Move move{cards[random.below(cards.size())].id, kBasicOperators[random.below(4)].op,
                      cards[random.below(cards.size())].id};
      if (move.left == move.right || board.solved()) {
        REQUIRE(board.undo() == (pictures.size() > 1));
        undone += pictures.size() > 1 ? 1 : 0;
        if (pictures.size() > 1) pictures.pop_back();
      } else if (board.play(move).made) {
        pictures.push_back(picture_of(board));
      }
      const Hints hints = coach.hint(board).hints;
      REQUIRE(picture_of(board) == pictures.back());
      if (hints.solvable != true) continue;
      REQUIRE(hints.ladder.back().answer.tree == find_hints(board).ladder.back().answer.tree);
      require_hints_win(board);
      ++followed;
    }
  }
  CHECK(followed > 300);
  CHECK(undone > 300);
}

}  // namespace
}  // namespace make24
