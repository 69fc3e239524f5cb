// Published figures, each computed elsewhere by at least one other program.
#include <unordered_set>

#include "ast/print.hpp"
#include "eval/evaluate.hpp"
#include "eval/rules/game.hpp"
#include "grammar/parse.hpp"
#include "solver/enumerate.hpp"
#include "solver/puzzles/census.hpp"
#include "solver/solve.hpp"
#include "tests/catch.hpp"
#include "tests/solver/random_games.hpp"
#include "verify/judge.hpp"

using namespace make24;
using namespace make24::testing;

namespace {

std::size_t count_solutions(const Hand& cards, Distinct level, const Rules& rules = {}) {
  const Solutions found = solve({cards, 24}, rules, {.distinct = level});
  REQUIRE(found.complete);
  return found.trees.size();
}

std::pair<std::uint64_t, std::uint64_t> solvable_of_hands(const Game& game) {
  const Census census = take_census(game, {}, {.threads = 2});
  return {census.total.solvable, census.hands};
}

Game with_real_deck(Game game) {
  game.deck.set_copies(4);
  return game;
}

std::size_t count_functions(std::size_t size) {
  std::unordered_set<std::string> functions;
  enumerate_trees(one_to(size), {}, [&](const Tree& tree) {
    functions.insert(solution_key(tree, Distinct::algebraic));
    return Flow::go_on;
  });
  return functions.size();
}

/// Whether some pair of brackets can go and leave the same function. The cards become variables,
/// at a point where different functions of four variables differ.
bool has_removable_brackets(const std::string& solution) {
  const auto function_at_point = [](const std::string& text) {
    const std::array<Tree, 4> point{Tree(101), Tree(10007), Tree(1000003), Tree(100000007)};
    const Tree written = parse_expression(text).value;
    Tree shape;
    std::size_t next = 0;
    for (const Node& node : written.nodes()) {
      node.is_leaf() ? shape.push_hole(next++) : shape.push_operation(node.op);
    }
    return evaluate(substitute(shape, point)).value;
  };
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < solution.size(); ++at) {
    if (solution[at] == '(') open.push_back(at);
    if (solution[at] != ')') continue;
    std::string shorter = solution;
    shorter[at] = shorter[open.back()] = ' ';
    open.pop_back();
    if (function_at_point(shorter) == function_at_point(solution)) return true;
  }
  return false;
}

}  // namespace

TEST_CASE("all 4078 solutions of the 1820 hands are correct and minimal") {
  std::vector<Puzzle> puzzles;
  take_census({}, {.each_puzzle = [&](const Puzzle& puzzle, bool) { puzzles.push_back(puzzle); }});
  REQUIRE(puzzles.size() == 1820);
  const std::vector<Solutions> results = BatchSolver({}, {}, {.threads = 2}).solve(puzzles);
  std::size_t solvable = 0;
  std::size_t solutions = 0;
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    solvable += results[i].solvable == true ? 1 : 0;
    solutions += results[i].trees.size();
    for (const std::string& solution : testing::texts_of(results[i].trees)) {
      INFO(solution);
      REQUIRE(judge(solution, puzzles[i], {}).correct());
      REQUIRE_FALSE(has_removable_brackets(solution));
    }
  }
  CHECK(solvable == 1362);
  CHECK(solutions == 4078);
  CHECK(has_removable_brackets("1 + (2 * 3) + 4"));
}

TEST_CASE("censuses of four cards") {
  using Counts = std::pair<std::uint64_t, std::uint64_t>;
  CHECK(solvable_of_hands({}) == Counts(1362, 1820));
  CHECK(solvable_of_hands({.rules = {.values = Values::whole}}) == Counts(1346, 1820));
  CHECK(solvable_of_hands({.rules = {.values = Values::nonnegative}}) == Counts(1362, 1820));
  CHECK(solvable_of_hands({.rules = {.keep_order = true}}) == Counts(690, 1820));
  CHECK(solvable_of_hands({.deck = Deck({{1, 10}})}) == Counts(566, 715));
  CHECK(take_census({}, {.distinct = Distinct::trees}).total.solutions == 53282);
  CHECK(take_census({}, {.distinct = Distinct::algebraic}).total.solutions == 4078);
}

TEST_CASE("censuses of five and six cards") {
  using Counts = std::pair<std::uint64_t, std::uint64_t>;
  CHECK(solvable_of_hands({.size = 5}) == Counts(6104, 6188));
  CHECK(solvable_of_hands({.size = 6}) == Counts(18554, 18564));
  CHECK(solvable_of_hands(with_real_deck({.size = 5})) == Counts(6095, 6175));
  CHECK(solvable_of_hands(with_real_deck({.size = 6})) == Counts(18392, 18395));
}

TEST_CASE("solutions of single hands") {
  struct Row {
    Hand cards;
    std::size_t trees, algebraic, in_order;
  };
  for (const Row& row :
       {Row{{3, 3, 8, 8}, 1, 1, 0}, Row{{1, 2, 3, 4}, 242, 4, 7}, Row{{4, 7, 8, 8}, 22, 3, 3},
        Row{{6, 6, 6, 6}, 7, 2, 7}, Row{{2, 4, 8, 10}, 196, 11, 7}}) {
    INFO(print_hand(row.cards));
    CHECK(count_solutions(row.cards, Distinct::trees) == row.trees);
    CHECK(count_solutions(row.cards, Distinct::algebraic) == row.algebraic);
    CHECK(count_solutions(row.cards, Distinct::trees, {.keep_order = true}) == row.in_order);
  }
  CHECK(count_solutions({1, 2, 3, 4}, Distinct::essential) == 3);
  CHECK(count_solutions({1, 2, 3, 4, 5}, Distinct::algebraic) == 77);
  CHECK(count_solutions({2, 2, 4, 6, 6}, Distinct::algebraic) == 41);
  CHECK(count_solutions({3, 3, 3, 8, 8}, Distinct::algebraic) == 17);
  CHECK(count_solutions({2, 7, 9, 11, 13}, Distinct::algebraic) == 31);
}

TEST_CASE("the least target that cards 1 to n cannot make") {
  for (const auto& [size, target] : {std::pair(7, 1413), std::pair(8, 7187)}) {
    CHECK(solve({one_to(size), target}, {}, {.first = true}, {.threads = 2}).solvable == false);
    const Puzzle below{one_to(size), target - 1};
    CHECK(judge(testing::text_of(solve(below, {}, {.first = true}).trees.at(0)), below, {})
              .correct());
  }
}

TEST_CASE("four cards in order have 320 expressions") {
  int trees = 0;
  enumerate_trees({1, 2, 3, 4}, {.keep_order = true}, [&](const Tree&) {
    ++trees;
    return Flow::go_on;
  });
  CHECK(trees == 320);
}

TEST_CASE("distinct rational functions of up to five unequal cards") {
  const std::array<std::size_t, 5> expected{1, 6, 68, 1170, 27142};
  for (std::size_t size = 1; size <= 5; ++size) CHECK(count_functions(size) == expected[size - 1]);
}

// Hidden, as it takes most of a minute. The benchmark runs it.
TEST_CASE("distinct rational functions of six unequal cards", "[.slow]") {
  CHECK(count_functions(6) == 793002);
}
