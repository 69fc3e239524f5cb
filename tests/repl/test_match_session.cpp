#include "repl/match_session.hpp"
#include "tests/catch.hpp"
#include "tests/game/random_boards.hpp"

namespace make24 {
namespace {

/// Of values on the table. It may well be illegal.
std::string random_step(const Board& board, Random& random) {
  const std::vector<Rational> values = board.position().values();
  const auto operand = [&] { return '(' + values[random.index(values.size())].to_string() + ')'; };
  std::string step = operand();
  if (board.rules().are_general() && random.below(3) == 0)
    return random.below(2) == 0 ? step + '!' : "sqrt" + step;
  step += "+-*/^"[random.index(5)];
  return step + operand();
}

TEST_CASE("in random play each player's table is as if they played alone") {
  const std::vector<std::string> names{"Ann", "Bo", "陈静"};
  Random random(17);
  std::size_t played = 0;
  for (int game = 0; game < testing::scaled(100); ++game) {
    const Board dealt = testing::random_board(random);
    CAPTURE(game, testing::show(dealt));
    MatchSession match({names, {{dealt.puzzle()}}, Scoring::exact},
                       {.rules = dealt.rules(), .attended = true});
    match.start_round();
    std::vector<Board> alone(names.size(), dealt);
    for (int turn = 0; turn < 20; ++turn) {
      const std::size_t player = random.index(names.size());
      Board& board = alone[player];
      const std::string line = random.below(4) == 0 ? "undo" : random_step(board, random);
      CAPTURE(names[player], line);
      if (random.below(10) == 0) {
        for (const std::string& each :
             {std::string("pause"), names[player] + ": " + line, std::string("resume")})
          match.respond(each, {});
      } else {
        if (line == "undo") {
          board.undo();
        } else if (board.play(line, {.bare_first_step = true}).made) {
          ++played;
        }
        match.respond(names[player] + ": " + line, {});
      }
      REQUIRE(match.in_round() != board.solved());
      if (board.solved()) {
        REQUIRE(match.standings().scores.front().player == names[player]);
        break;
      }
      for (std::size_t each = 0; each < names.size(); ++each) {
        const Events events = match.respond(names[each] + ": cards", {});
        const Board& own = alone[each];
        REQUIRE(std::get<Reply>(events.front()).table ==
                (own.begun() ? own.position().values() : std::vector<Rational>()));
      }
    }
  }
  CHECK(played > 100);
}

}  // namespace
}  // namespace make24
