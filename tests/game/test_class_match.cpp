#include "game/match.hpp"
#include "tests/catch.hpp"

namespace make24 {
namespace {

Match three_players(Scoring scoring) {
  const Puzzle puzzle{{100, 5, 2, 10}, 500};
  return {{"Ann", "Bo", "Cy"}, {{puzzle}, {puzzle}}, scoring};
}

std::vector<std::pair<std::string, unsigned>> awards_of(const RoundEnd& end) {
  std::vector<std::pair<std::string, unsigned>> awards;
  awards.reserve(end.awards.size());
  for (const Award& award : end.awards) awards.emplace_back(award.player, award.points);
  return awards;
}

using Awards = decltype(awards_of({}));

TEST_CASE("in Countdown every exact answer scores") {
  Match match = three_players(Scoring::nearest);
  CHECK_FALSE(match.accept(0, {0, Seconds(1)}));
  CHECK_FALSE(match.accept(1, {1, Seconds(2)}));
  CHECK_FALSE(match.accept(2, {0, Seconds(3)}));
  const RoundEnd end = match.end_round(RoundEnd::Cause::timeout);
  CHECK(end.cause == RoundEnd::Cause::solved);
  CHECK(awards_of(end) == Awards{{"Ann", 10}, {"Cy", 10}});
}

TEST_CASE("a Countdown round ends once nobody can do better") {
  Match match = three_players(Scoring::nearest);
  CHECK_FALSE(match.accept(0, {0, Seconds(1)}));
  CHECK_FALSE(match.accept(1, {std::nullopt, Seconds(2)}));
  CHECK(match.accept(2, {0, Seconds(3)}).value().cause == RoundEnd::Cause::solved);
}

TEST_CASE("declarations count as made at once, and equal points share a place") {
  Match match = three_players(Scoring::exact);
  const std::vector<Declaration> said{{2, 500}, {1, 501}, {0, 500}};
  CHECK(awards_of(match.end_round(said, {})) == Awards{{"Ann", 1}, {"Cy", 1}});
  std::vector<std::size_t> places;
  for (const Score& score : match.standings().scores) places.push_back(score.place);
  CHECK(places == std::vector<std::size_t>{1, 1, 3});
}

TEST_CASE("the nearest declarations score, if they are near enough") {
  Match match = three_players(Scoring::nearest);
  const std::vector<Declaration> near{{0, 504}, {1, 496}, {2, 505}};
  CHECK(awards_of(match.end_round(near, {})) == Awards{{"Ann", 7}, {"Bo", 7}});
  const std::vector<Declaration> far{{0, 511}};
  CHECK(match.end_round(far, {}).awards.empty());
}

}  // namespace
}  // namespace make24
