// Censuses, dealing, and work that is stopped.
#include <map>
#include <set>

#include "eval/rules/game.hpp"
#include "grammar/parse.hpp"
#include "solver/puzzles/census.hpp"
#include "solver/puzzles/deal.hpp"
#include "solver/puzzles/hand_space.hpp"
#include "solver/puzzles/patience.hpp"
#include "solver/solve.hpp"
#include "support/text/input_error.hpp"
#include "support/work/parallel.hpp"
#include "tests/catch.hpp"
#include "tests/solver/random_games.hpp"
#include "verify/judge.hpp"

using namespace make24;
using namespace make24::testing;

namespace {

Hand cards_from(Rank first, std::size_t size) {
  Hand cards;
  while (cards.size() < size) cards.emplace_back(first++);
  return cards;
}

std::vector<std::string> lines_of(const Deal& deal) {
  std::vector<std::string> lines;
  for (const DealtPuzzle& dealt : deal.puzzles) lines.push_back(print_puzzle(dealt.puzzle));
  return lines;
}

bool same(const char* a, const char* b, Distinct level) {
  return solution_key(parse_expression(a).value, level) ==
         solution_key(parse_expression(b).value, level);
}

}  // namespace

TEST_CASE("which solutions are the same") {
  CHECK(same("(1+2+3)*4", "4*(3+2+1)", Distinct::algebraic));
  CHECK(same("(1-5)*(2-8)", "(5-1)*(8-2)", Distinct::algebraic));
  CHECK(same("-1+5*5*1", "1*5*5-1", Distinct::algebraic));
  CHECK(same("9+(8-8)*2", "9-2*(8-8)", Distinct::algebraic));
  CHECK(same("3.0*8", "8*3", Distinct::algebraic));
  CHECK_FALSE(same("2*3*4*1", "2*3*4/1", Distinct::algebraic));
  CHECK_FALSE(same("5-1", "1-5", Distinct::algebraic));
  CHECK_FALSE(same("(1+2)+3", "1+(2+3)", Distinct::trees));

  CHECK(same("2*3*4*1", "2*3*4/1", Distinct::essential));
  CHECK(same("(13+11)*(3-2)", "13/(3-2)+11", Distinct::essential));
  CHECK(same("4*6+5-5", "(4+5-5)*6", Distinct::essential));
  CHECK(same("(12+12)*5/5", "12+12*5/5", Distinct::essential));
  CHECK_FALSE(same("4*6+5-5", "4*6*5/5", Distinct::essential));
}

TEST_CASE("simpler solutions come first") {
  const Rules some{.use = Use::some};
  const std::vector<std::string> list = texts_of(solve({{1, 4, 5, 6}, 24}, some).trees);
  CHECK(list.front() == "6 * 4");
  CHECK(list.back() == "6 / (5 / 4 - 1)");
  CHECK(texts_of(solve({{6, 5, 4, 1}, 24}, some, {.first = true}).trees) ==
        std::vector{list.front()});
  CHECK(texts_of(solve({{1, 4, 5, 6}, 24}, some, {.limit = 2}).trees) ==
        std::vector{list[0], list[1]});
}

TEST_CASE("a census of many targets agrees with solving each puzzle") {
  Random random(7);
  for (const Rules& rules : varied_rules()) {
    if (!rules.negation || random.below(rules.values == Values::whole ? 1 : 4) != 0) continue;
    const auto first = static_cast<std::int64_t>(random.below(12)) - 2;
    const Game game{.rules = rules,
                    .targets = TargetRange{first, first + 12},
                    .size = 3 + random.below(2),
                    .deck = Deck({{random.below(5) == 0 ? 0U : 1U, 2, 2}, {7, 7}, {12, 12, 1}})};
    const auto compare = [&](const Puzzle& puzzle, bool solvable) {
      if (solve(puzzle, rules).solvable != solvable) FAIL(show(puzzle, rules));
    };
    const Census census = take_census(game, {.each_puzzle = compare}, {.threads = 2});
    REQUIRE(census.puzzles == 13 * census.hands_in_deck);
  }
}

TEST_CASE("hands are drawn uniformly") {
  for (const std::size_t copies : {1, 2, 64}) {
    const HandSpace space(Deck({{1, 3, copies}, {9, 10, copies}}), 3);
    std::map<Hand, int> drawn;
    Hand hand = space.first();
    do {
      drawn[hand] = 0;
    } while (space.advance(hand));
    REQUIRE(space.count() == drawn.size());
    Random random(8);
    for (std::size_t i = 0; i < 400 * drawn.size(); ++i) {
      space.draw(random, hand);
      ++drawn.at(hand);
    }
    for (const auto& entry : drawn) CHECK(std::abs(entry.second - 400) < 80);
  }
}

TEST_CASE("a deck may be tight or vast") {
  Random random(9);
  CHECK(HandSpace(Deck({{1, 13, 4}}), 52).count() == 1);
  Hand hand;
  HandSpace(Deck({{1, 500, 2}}), 64).draw(random, hand);
  CHECK(hand.size() == 64);
  CHECK_FALSE(HandSpace(Deck({{1, kLargestCard}}), 4).count());
  CHECK_THROWS_AS(HandSpace(Deck({{1, 13, 4}}), 53), InputError);
}

TEST_CASE("dealing depends on the seed alone") {
  const Game game{.targets = TargetRange{10, 40}, .deck = Deck({{1, 30}})};
  const std::vector<std::string> alone = lines_of(deal(game, {.count = 200, .seed = 5}));
  CHECK(lines_of(deal(game, {.count = 200, .seed = 5}, {.threads = 3})) == alone);
  CHECK(lines_of(deal(game, {.count = 1, .seed = 5, .rate = false})).at(0) == alone[0]);
  CHECK(lines_of(deal(game, {.count = 200, .seed = 6})) != alone);
}

TEST_CASE("dealt puzzles are of the kind asked for") {
  const Deal all = deal({}, {.count = 1362, .unique = true}, {.threads = 2});
  const std::vector<std::string> lines = lines_of(all);
  CHECK(std::set(lines.begin(), lines.end()).size() == 1362);
  for (const DealtPuzzle& dealt : all.puzzles) {
    REQUIRE(judge(text_of(dealt.tree.value()), dealt.puzzle, {}).correct());
  }
  for (const DealtPuzzle& dealt : deal({}, {.count = 20, .want = Want::unsolvable}).puzzles) {
    REQUIRE(solve(dealt.puzzle, {}).solvable == false);
  }

  const auto range_of = [](Level level) {
    const Deal some = deal({}, {.count = 50, .level = level});
    const auto ends = std::ranges::minmax(some.puzzles, {}, &DealtPuzzle::difficulty);
    return std::pair(ends.min.difficulty, ends.max.difficulty);
  };
  CHECK(range_of(Level::easy).second < range_of(Level::medium).first);
  CHECK(range_of(Level::medium).second < range_of(Level::hard).first);

  const Game pairs{.size = 2, .deck = Deck({{1, 8}})};
  CHECK(lines_of(deal(pairs, {.count = 2, .exclude = {{{8, 3}, 24}}})) ==
        std::vector<std::string>(2, "4 6 -> 24"));
}

TEST_CASE("asking for puzzles that do not exist ends") {
  CHECK_THROWS_AS(deal({}, {.count = 1363, .unique = true, .rate = false}), InputError);
  CHECK_THROWS_AS(deal({}, {.count = 1821, .want = Want::any, .unique = true}), InputError);
  CHECK_THROWS_AS(deal({.deck = Deck({{1, 2}})}, {}), InputError);
  CHECK_THROWS_AS(deal({.deck = Deck({{6, 6}})}, {.want = Want::unsolvable}), InputError);
  CHECK(deal({.size = 12}, {.want = Want::unsolvable}).stop == Stop::effort);
}

TEST_CASE("dealing does not give up on a third of the puzzles, however dear they are") {
  const Game game{.targets = TargetRange{100, 999}, .size = 8, .deck = Deck({{1, 100}})};
  CHECK(deal(game, {.count = 10, .level = Level::hard}, {.threads = 2}).puzzles.size() == 10);
}

TEST_CASE("a gap that is usual for a long deal does not end it") {
  Patience patience;
  const auto gap = [&](int length) {
    while (length-- > 0) patience.fail(1000, 1);
    return patience.has_run_out();
  };
  CHECK_FALSE(gap(200));
  patience.succeed();
  CHECK_FALSE(gap(8000));
  CHECK(gap(1));
}

TEST_CASE("a seed deals on past all that it dealt before and is now excluded") {
  // Cards this large make each try dear, so that few of them would use up the patience.
  const Game game{
      .target = 0, .size = 2, .deck = Deck({{1, 1000}, {kLargestCard - 999, kLargestCard}})};
  const DealOptions all{.count = 21, .seed = 1, .unique = true, .rate = false};
  const Deal train = deal(game, all);
  REQUIRE(train.puzzles.size() == 21);
  DealOptions rest = all;
  rest.count = 1;
  for (std::size_t at = 0; at < 20; ++at) rest.exclude.push_back(train.puzzles[at].puzzle);
  CHECK(lines_of(deal(game, rest)) == std::vector{lines_of(train).back()});
}

TEST_CASE("dealing ends when every fitting puzzle is excluded") {
  Game game{.size = 1, .deck = Deck({{1, 500'001}})};
  const Hand first = draw_puzzle(game, 0).cards;
  game.target = first.front();
  CHECK(deal(game, {.exclude = {{first, game.target}}}).stop == Stop::effort);
}

TEST_CASE("a stopped search is undecided") {
  const Puzzle hard{cards_from(1, 10), 231051};
  const auto stopped = [&](const Limits& limits) {
    const Solutions found = solve(hard, {}, {}, limits);
    CHECK_FALSE(found.solvable.has_value());
    CHECK_FALSE(found.complete);
    return found.stop;
  };
  CHECK(stopped({.effort = 100'000}) == Stop::effort);
  CHECK(stopped({.threads = 2, .memory = 1U << 20U}) == Stop::memory);
  CHECK(stopped({.threads = 2, .hook = [](const Progress&) { return Stop::timeout; }}) ==
        Stop::timeout);
}

TEST_CASE("a stopped list keeps what was found") {
  const Puzzle puzzle{cards_from(1, 7), 24};
  const Solutions found = solve(puzzle, {}, {}, {.memory = 1U << 20U});
  CHECK(found.solvable == true);
  CHECK(found.stop == Stop::memory);
  CHECK_FALSE(found.complete);
  CHECK(judge(text_of(found.trees.at(0)), puzzle, {}).correct());
}

TEST_CASE("a large hand gives one solution or as many as asked for") {
  const Puzzle puzzle{cards_from(1, 20), 24};
  const Solutions one = solve(puzzle, {});
  CHECK(one.too_many);
  CHECK(one.trees.size() == 1);
  const Solutions some = solve(puzzle, {}, {.limit = 30});
  const std::vector<std::string> texts = texts_of(some.trees);
  CHECK(std::set(texts.begin(), texts.end()).size() == 30);
  for (const std::string& text : texts) CHECK(judge(text, puzzle, {}).correct());
}

TEST_CASE("the first solution does not depend on the threads") {
  const Puzzle puzzle{cards_from(1, 8), 7186};
  CHECK(texts_of(solve(puzzle, {}, {.first = true}, {.threads = 1}).trees) ==
        texts_of(solve(puzzle, {}, {.first = true}, {.threads = 4}).trees));
}

TEST_CASE("values left on the table may be negative or fractions") {
  const std::vector<Rational> values{Rational(-1) / 3, -8};
  CHECK(reach(values, 24, {}).reachable == true);
  CHECK(reach(values, -24, {}).reachable == false);
}

TEST_CASE("a parallel loop runs each index once and passes on a failure") {
  Budget budget({.threads = 3});
  std::vector<int> runs(1000);
  parallel_for(runs.size(), budget, [&](std::size_t index, unsigned) { ++runs[index]; });
  CHECK(runs == std::vector<int>(1000, 1));
  CHECK_THROWS_AS(parallel_for(1000, budget,
                               [](std::size_t index, unsigned) {
                                 if (index == 700) throw InputError(Stop::memory);
                               }),
                  InputError);
}
