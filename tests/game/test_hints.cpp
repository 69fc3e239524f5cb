#include <algorithm>

#include "api/wording/explain_play.hpp"
#include "api/wording/say.hpp"
#include "game/hints.hpp"
#include "support/work/random.hpp"
#include "tests/catch.hpp"

namespace make24 {
namespace {

using Sentences = std::vector<std::string>;

Sentences hints_said(const Board& board, PrintOptions options = {}) {
  const Hints hints = find_hints(board);
  Sentences said;
  for (std::size_t rung = 0; rung < hints.ladder.size(); ++rung) {
    said.push_back(say(explain(hints, rung, board, options)));
  }
  return said;
}

TEST_CASE("hints teach before they tell") {
  CHECK(hints_said({{{3, 3, 8, 8}, 24}, {}}) ==
        Sentences{"you will need a fraction",
                  "keep the 8 for the last step, and make 1/3 from 3, 8 and 3",
                  "start with 8 / 3 = 8/3", "an answer is 8 / (3 - 8 / 3)"});
  CHECK(hints_said({{{10, 4, 13, 9}, 24}, {.keep_order = true}}, {.style = Style::unicode}) ==
        Sentences{"aim for 6 × 4 = 24", "keep 13 and 9 to make 4, and make 6 from 10 and 4",
                  "start with 10 − 4 = 6", "an answer is (10 − 4) × (13 − 9)"});
}

TEST_CASE("a fraction on the table is no news") {
  Board board({{3, 3, 8, 8}, 24}, {});
  board.play("8/3=8/3");
  CHECK(hints_said(board).front() == "24 can still be reached; aim for 8 / (1/3) = 24");
}

TEST_CASE("a dead end that a change of sign may open is not called one outright") {
  Board board({{4, 8, 6}, 24}, {});
  board.play("4-8=-4");
  CHECK(say(explain(find_hints(board), 0, board)) ==
        "24 cannot be reached from -4 6 with their signs as they are; undo 1 step, back to 4 8 6");
  CHECK(board.play("-(-4)*6").wins());
}

TEST_CASE("a dead end says how far to undo") {
  const auto hint_after = [](Hand cards, std::initializer_list<std::string_view> steps) {
    Board board({std::move(cards), 24}, {});
    for (const std::string_view step : steps) board.play(step);
    return say(explain(find_hints(board), 0, board));
  };
  CHECK(hint_after({3, 3, 8, 8}, {"3+3=6"}) ==
        "24 cannot be reached from 6 8 8; undo 1 step, back to 3 3 8 8");
  CHECK(hint_after({3, 3, 8, 8}, {"3+3=6", "6+8=14"}) ==
        "24 cannot be reached from 14 8; undo 2 steps, back to 3 3 8 8");
  CHECK(hint_after({4, 9, 10, 13}, {"10-4=6", "9+13=22"}) ==
        "24 cannot be reached from 6 22; undo 1 step, back to 6 9 13");
  CHECK(hint_after({1, 1, 1, 1}, {"1+1=2"}) ==
        "24 cannot be reached from 2 1 1, nor from the cards that were dealt");
}

TEST_CASE("hints take the natural way") {
  const Hints hints = find_hints({{{11, 12, 12, 13}, 24}, {}});
  CHECK(hints.ladder.back().answer.minimal().find('*') == std::string::npos);
}

/// Tries every move, and so owes nothing to the solver.
bool wins_without_fraction(Board& board) {
  if (board.solved()) return true;
  const std::vector<Position::Entry> cards = board.position().entries();
  for (const Position::Entry& left : cards) {
    for (const Position::Entry& right : cards) {
      for (const OperatorTraits& each : kBasicOperators) {
        if (left.id == right.id) continue;
        const Turn turn = board.play(Move{left.id, each.op, right.id});
        if (!turn.made) continue;
        const bool wins = turn.judgement.value.value().is_integer() && wins_without_fraction(board);
        board.undo();
        if (wins) return true;
      }
    }
  }
  return false;
}

TEST_CASE("a fraction is announced exactly when no way does without one") {
  std::size_t announced = 0;
  std::size_t spared = 0;
  Random random(3);
  while (announced < 15) {
    const Rules rules{.values = random.below(2) == 0 ? Values::rational : Values::nonnegative,
                      .keep_order = random.below(2) == 0};
    Board board(
        {{2 + random.below(8), 1 + random.below(4), 2 + random.below(8)}, 1 + random.below(12)},
        rules);
    const Hints hints = find_hints(board);
    if (hints.ladder.empty()) continue;
    INFO(print_puzzle(board.puzzle()));
    const bool says_so = hints.ladder.front().kind == Hint::Kind::fraction;
    REQUIRE(says_so != wins_without_fraction(board));
    ++(says_so ? announced : spared);
  }
  CHECK(spared > 15);
}

}  // namespace
}  // namespace make24
