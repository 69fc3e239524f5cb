// Random moves, hints and undos, under random rules.
#include "eval/print_step.hpp"
#include "eval/rules/numerals.hpp"
#include "game/coach.hpp"
#include "tests/catch.hpp"
#include "tests/game/random_boards.hpp"
#include "verify/judge.hpp"

namespace make24 {
namespace {

using testing::picture_of;

/// The cards that a hint sets apart can make what it says of them.
void require_parts_can_be_made(const Hints& hints, const Rules& rules) {
  if (spells_numbers(rules)) return;  // `reach` joins no cards
  for (const Hint& hint : hints.ladder) {
    if (hint.kind != Hint::Kind::keep) continue;
    for (const Hint::Part& part : {hint.kept, hint.rest})
      REQUIRE(reach(part.values, part.result, rules).reachable.value());
  }
}

/// Plays the hinted steps to the end, both typed and as moves, and judges each hinted answer.
void require_hints_win(Board board) {
  constexpr int kMostSteps = 30;
  for (int steps = 0; !board.solved(); ++steps) {
    CAPTURE(picture_of(board));
    REQUIRE(steps < kMostSteps);
    const Hints hints = find_hints(board);
    REQUIRE(hints.solvable.value());
    const Hint& answer = hints.ladder.back();
    CAPTURE(answer.answer.minimal());
    REQUIRE(judge(answer.answer.minimal(), board.puzzle(), board.rules()).correct());
    REQUIRE(Board(board).play(answer.answer.minimal()).wins());
    require_parts_can_be_made(hints, board.rules());
    if (hints.ladder.size() == 1) {
      if (!spells_numbers(board.rules())) REQUIRE(board.answer_with(answer.cards.at(0)).wins());
      return;
    }
    const Hint& next = hints.ladder[hints.ladder.size() - 2];
    CAPTURE(print_step(next.step));
    Board typed = board;
    REQUIRE(typed.play(print_step(next.step)).judgement.correct());
    if (next.move) {
      REQUIRE(board.play(*next.move).judgement.value == next.step.result);
    } else {
      board = typed;
    }
  }
}

/// It may well be illegal. Returns whether it was played.
bool try_random_move(Board& board, Random& random) {
  const std::vector<Position::Entry> cards = board.position().entries();
  const CardId left = cards[random.index(cards.size())].id;
  const CardId right = cards[random.index(cards.size())].id;
  if (spells_numbers(board.rules()) && random.below(3) == 0)
    return (left == right ? board.add_point(left) : board.join(left, right)).made.has_value();
  std::vector<Operator> fitting;
  for (const OperatorTraits& each : kOperators) {
    const bool is_offered = each.op < Operator::negate || board.rules().allows(each.op);
    if (is_offered && is_binary(each.op) == (left != right)) fitting.push_back(each.op);
  }
  return !fitting.empty() &&
         board.play(Move{left, fitting[random.index(fitting.size())], right}).made.has_value();
}

TEST_CASE("in random play every hint is legal and no state is lost") {
  struct Seen {
    std::string picture;
    bool solvable;
  };
  Random random(24);
  std::size_t followed = 0;
  std::size_t undone = 0;
  for (int game = 0; game < testing::scaled(200); ++game) {
    Board board = testing::random_board(random);
    CAPTURE(game, testing::show(board));
    Coach coach(Distinct::algebraic);
    std::vector<Seen> path{{picture_of(board), find_hints(board).solvable.value()}};
    for (int turn = 0; turn < 10; ++turn) {
      CAPTURE(path.back().picture);
      if (random.below(4) == 0 || board.solved()) {
        REQUIRE(board.undo() == (path.size() > 1));
        undone += path.size() > 1 ? 1 : 0;
        if (path.size() > 1) path.pop_back();
      } else if (try_random_move(board, random)) {
        CAPTURE(picture_of(board));
        const bool solvable = board.solved() || find_hints(board).solvable.value();
        REQUIRE((path.back().solvable || !solvable));  // no move leads out of a dead end
        path.push_back({picture_of(board), solvable});
      }
      const Hints hints = coach.hint(board).hints;
      REQUIRE(picture_of(board) == path.back().picture);
      REQUIRE(hints.solvable.value() == path.back().solvable);
      if (!path.back().solvable) continue;
      REQUIRE(hints.ladder.back().answer.tree == find_hints(board).ladder.back().answer.tree);
      require_hints_win(board);
      ++followed;
    }
    board.restart();
    REQUIRE(picture_of(board) == path.front().picture);
  }
  CHECK(followed > 200);
  CHECK(undone > 100);
}

}  // namespace
}  // namespace make24
