// The order in which a person would find solutions.
#include "solver/puzzles/census.hpp"
#include "solver/puzzles/deal.hpp"
#include "solver/solve.hpp"
#include "tests/catch.hpp"
#include "tests/solver/random_games.hpp"
#include "verify/judge.hpp"

using namespace make24;
using namespace make24::testing;

namespace {

constexpr SolveOptions kNaturalFirst{.first = true, .order = Order::natural};

std::string most_natural(const Puzzle& puzzle, const Rules& rules = {}) {
  return text_of(solve(puzzle, rules, kNaturalFirst).trees.at(0));
}

Rational largest_step(const PackedTree& tree) {
  Rational largest;
  for (const Step& step : list_steps(tree.unpack())) largest = std::max(largest, step.result.abs());
  return largest;
}

}  // namespace

TEST_CASE("a natural solution keeps its numbers small") {
  CHECK(most_natural({{11, 12, 12, 13}, 24}) == "12 - 12 + 13 + 11");
  CHECK(most_natural({{3, 4, 7, 10, 50, 100}, 453}, Game::countdown().rules) == "100 * 4 + 50 + 3");
  CHECK(most_natural({{6, 12, 12}, 24}) == "12 / 6 * 12");
  CHECK(most_natural({{7, 14, 48}, 24}) == "48 / (14 / 7)");
  CHECK(most_natural({{12, 12, 6}, 24}, {.keep_order = true}) == "12 * 12 / 6");
}

TEST_CASE("no first natural solution passes 100 where a way in whole steps stays within 30") {
  std::vector<Puzzle> puzzles;
  take_census({.rules = {.values = Values::whole_or_zero, .max_step = 30}},
              {.each_puzzle = [&](const Puzzle& puzzle, bool solvable) {
                if (solvable) puzzles.push_back(puzzle);
              }});
  REQUIRE(puzzles.size() > 1000);
  for (const Solutions& found : BatchSolver({}, kNaturalFirst, {.threads = 2}).solve(puzzles)) {
    if (largest_step(found.trees.at(0)) > 100) FAIL(text_of(found.trees[0]));
  }
}

TEST_CASE("the first few in natural order are the start of the list") {
  const Puzzle puzzle{{3, 6, 25, 50, 75, 100}, 352};
  const Rules rules = Game::countdown().rules;
  const std::vector<std::string> all =
      texts_of(solve(puzzle, rules, {.order = Order::natural}).trees);
  REQUIRE(all.size() > 2);
  CHECK(most_natural(puzzle, rules) == all[0]);
  CHECK(texts_of(solve(puzzle, rules, {.limit = 2, .order = Order::natural}).trees) ==
        std::vector{all[0], all[1]});
}

TEST_CASE("a large hand has a natural solution too") {
  for (const std::size_t size : {7, 12, 64}) {
    Puzzle puzzle{Hand(size), 24};
    for (std::size_t at = 0; at < size; ++at) puzzle.cards[at] = 1 + at % 13;
    const Solutions found = solve(puzzle, {}, kNaturalFirst);
    REQUIRE(found.trees.size() == 1);
    INFO(text_of(found.trees[0]));
    CHECK(judge(text_of(found.trees[0]), puzzle, {}).correct());
    CHECK(largest_step(found.trees[0]) <= 100);
    if (size > 10) CHECK(solve(puzzle, {}, {.order = Order::natural}).trees == found.trees);
  }
}

TEST_CASE("the order changes a deal's solutions and not its puzzles") {
  const Deal plain = deal({}, {.count = 30, .seed = 3});
  const Deal natural = deal({}, {.count = 30, .seed = 3, .order = Order::natural});
  for (std::size_t at = 0; at < 30; ++at) {
    const DealtPuzzle& dealt = natural.puzzles.at(at);
    CHECK(dealt.puzzle == plain.puzzles.at(at).puzzle);
    CHECK(text_of(dealt.tree.value()) == most_natural(dealt.puzzle));
  }
}
