#include "game/board.hpp"
#include "support/text/input_error.hpp"
#include "tests/catch.hpp"

namespace make24 {
namespace {

using O = Operator;
using Ids = std::vector<CardId>;

Ids ids_on(const Board& board) {
  Ids ids;
  for (const Position::Entry& entry : board.position().entries()) ids.push_back(entry.id);
  return ids;
}

TEST_CASE("a move takes the very cards that it names") {
  Board board({{3, 3, 8, 8}, 24}, {});
  const Turn first = board.play(Move{3, O::divide, 1});
  CHECK(first.kind == Turn::Kind::step);
  CHECK(first.made == 4U);
  CHECK(first.used == Ids{1, 3});
  CHECK(ids_on(board) == Ids{0, 4, 2});
  CHECK(board.play(Move{0, O::subtract, 4}).made == 5U);
  CHECK_FALSE(board.solved());

  const Turn last = board.play(Move{2, O::divide, 5});
  CHECK(last.kind == Turn::Kind::answer);
  CHECK(last.judgement.minimal() == "8 / (3 - 8 / 3)");
  CHECK(board.solved());
  CHECK(board.undo());
  CHECK_FALSE(board.solved());
  CHECK(ids_on(board) == Ids{5, 2});
}

TEST_CASE("a move obeys every rule, and a refused one changes nothing") {
  Rules rules{.operators = {}, .values = Values::whole, .keep_order = true};
  for (const O op : {O::subtract, O::divide}) rules.operators.insert(op);
  Board board({{8, 3, 0, 2}, 24}, rules);
  CHECK(board.play(Move{0, O::add, 1}).judgement.verdict == Verdict::forbidden_operator);
  CHECK(board.play(Move{0, O::divide, 1}).judgement.verdict == Verdict::forbidden_step);
  CHECK(board.play(Move{1, O::divide, 2}).judgement.verdict == Verdict::division_by_zero);
  CHECK(board.play(Move{0, O::divide, 3}).judgement.verdict == Verdict::wrong_cards);
  CHECK(board.play(Move{3, O::subtract, 2}).judgement.verdict == Verdict::wrong_cards);
  CHECK_THROWS_AS(board.play(Move{0, O::subtract, 0}), InputError);
  CHECK_THROWS_AS(board.play(Move{0, O::subtract, 4}), InputError);
  CHECK_THROWS_AS(board.play(Move{0, O::negate, 1}), InputError);
  CHECK(board.revision() == 0);
  CHECK_FALSE(board.undo());
}

TEST_CASE("a typed line is a step or an answer") {
  Board board({{4, 9, 10, 13}, 24}, {});
  CHECK(board.play("10-4").kind == Turn::Kind::answer);
  CHECK(board.play("10-4=7").judgement.verdict == Verdict::false_claim);
  CHECK_FALSE(board.play("10-4+9", {.bare_first_step = true}).made);
  CHECK_FALSE(board.begun());

  CHECK(board.play("10-4", {.bare_first_step = true}).used == Ids{0, 2});
  CHECK(board.play("(13-9)*(10-4)").wins());
  CHECK(board.undo());
  CHECK(board.position().to_string() == "6 9 13");
  CHECK(board.play("13-9").made == 5U);
  board.restart();
  CHECK(ids_on(board) == Ids{0, 1, 2, 3});
}

TEST_CASE("the target with cards left over wins only where they may be") {
  const Puzzle puzzle{{4, 6, 24, 7}, 24};
  Board all(puzzle, {});
  CHECK_FALSE(all.play("4*6=24").distance);
  CHECK_FALSE(all.answer_with(2).wins());
  CHECK_FALSE(all.nearest());
  CHECK(Board(puzzle, {.use = Use::some}).play(Move{0, O::multiply, 1}).wins());
  CHECK(Board(puzzle, {.use = Use::some}).answer_with(2).wins());
}

TEST_CASE("the nearest value outlasts an undo") {
  Board board({{50, 10, 5}, 503}, {.use = Use::some});
  CHECK(board.play(Move{0, O::multiply, 1}).distance == 3);
  CHECK(board.play(Move{3, O::add, 2}).distance == 2);
  board.restart();
  CHECK(board.play("50+10").distance == 443);
  CHECK(board.nearest().value().value == 505);
}

TEST_CASE("a dealt tile may be the nearest value, unless it is the target") {
  Board board({{4, 6, 100}, 103}, {.use = Use::some});
  CHECK(board.nearest().value().value == 100);
  board.play("100+4=104");
  CHECK(board.nearest().value().value == 104);
  CHECK(Board({{4, 6, 100}, 100}, {.use = Use::some}).nearest().value().value == 6);
}

TEST_CASE("a call of no solution wins if it is true") {
  CHECK(Board({{1, 1, 1, 1}, 24}, {}).play("no solution").wins());
  CHECK(Board({{3, 8}, 24}, {}).play("no solution").judgement.verdict == Verdict::gave_up);
}

}  // namespace
}  // namespace make24
