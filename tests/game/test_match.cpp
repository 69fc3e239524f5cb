#include "game/match.hpp"
#include "tests/catch.hpp"

namespace make24 {
namespace {

/// Two rounds of one puzzle, in which each line is played on a board of its own.
struct TwoPlayers {
  TwoPlayers(const Puzzle& puzzle, Rules game_rules, Scoring scoring)
      : rules(game_rules), match({"Ann", "Bo"}, {{puzzle}, {puzzle}}, scoring) {}

  std::optional<RoundEnd> play(std::size_t player, std::string_view line) {
    clock += Seconds(1);
    const std::optional<Bid> bid = match.bid_of(Board(match.puzzle(), rules).play(line), clock);
    return bid ? match.accept(player, *bid) : std::nullopt;
  }

  Rules rules;
  Match match;
  Seconds clock{};
};

TEST_CASE("the first right answer wins the round") {
  TwoPlayers game({{4, 6, 1, 1}, 24}, {}, Scoring::exact);
  CHECK_FALSE(game.play(0, "4+6+1+1"));
  CHECK_FALSE(game.play(0, "4*6=24"));
  const RoundEnd end = game.play(1, "4*6*1*1").value();
  CHECK(end.cause == RoundEnd::Cause::solved);
  REQUIRE(end.awards.size() == 1);
  CHECK(end.awards[0].player == "Bo");
  CHECK(game.match.end_round(RoundEnd::Cause::timeout).awards.empty());

  const Standings standings = game.match.standings();
  CHECK(standings.game_over);
  CHECK(standings.scores[0].player == "Bo");
  CHECK(standings.scores[0].times == std::vector{Seconds(3)});
  CHECK(standings.scores[1].points == 0);
}

TEST_CASE("a false call of no solution puts a player out of one round") {
  TwoPlayers game({{4, 6}, 24}, {}, Scoring::exact);
  CHECK_FALSE(game.play(0, "no solution"));
  CHECK(game.match.is_out(0));
  CHECK(game.play(1, "no solution").value().cause == RoundEnd::Cause::miscalled);
  CHECK_FALSE(game.match.is_out(0));
}

TEST_CASE("in Countdown the nearest values score") {
  TwoPlayers game({{100, 5, 2, 10}, 500}, {.use = Use::some}, Scoring::nearest);
  game.play(0, "100*5+2");
  game.play(0, "100*5+10");
  game.play(1, "100*5-2");
  CHECK(game.match.best_distance(0) == 2);
  CHECK(game.match.end_round(RoundEnd::Cause::timeout).awards.size() == 2);
  game.play(0, "100*5+10+2");
  game.play(1, "100*5+10");
  game.match.end_round(RoundEnd::Cause::skipped);
  CHECK(game.match.standings().scores[0].points == 12);
  CHECK(game.match.standings().scores[1].points == 7);
}

}  // namespace
}  // namespace make24
