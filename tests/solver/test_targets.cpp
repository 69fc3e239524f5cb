// One hand and many targets.
#include "solver/solve.hpp"
#include "tests/catch.hpp"
#include "tests/solver/random_games.hpp"

using namespace make24;
using namespace make24::testing;

TEST_CASE("each target of a range gets what it would get alone") {
  const Hand cards{4, 4, 4, 4};
  for (const Order order : {Order::simplest, Order::natural}) {
    const SolveOptions options{.first = true, .order = order};
    int next = 1;
    int missing = 0;
    const auto compare = [&](const Puzzle& puzzle, const Solutions& found) {
      REQUIRE(puzzle == Puzzle{cards, next++});
      REQUIRE(found.trees == solve(puzzle, {}, options).trees);
      missing += found.solvable == false ? 1 : 0;
      return Flow::go_on;
    };
    CHECK(solve_targets(cards, {1, 100}, {}, options, {.threads = 2}, compare) == Stop::none);
    CHECK(next == 101);
    CHECK(missing == 77);
  }
}

TEST_CASE("a vast range of targets ends when the visitor or the hook says so") {
  const TargetRange vast{-5, 1'000'000'000'000'000'000};
  int visits = 0;
  const auto count = [&](const Puzzle&, const Solutions&) { return stop_if(++visits == 50); };
  CHECK(solve_targets({1, 2, 3}, vast, {}, {}, {}, count) == Stop::none);
  CHECK(visits == 50);

  visits = 0;
  const Hook after_ten = [&](const Progress& progress) {
    CHECK(progress.total == vast.size());
    return progress.done >= 10 ? Stop::timeout : Stop::none;
  };
  CHECK(solve_targets({1, 2, 3}, vast, {}, {}, {.hook = after_ten}, count) == Stop::timeout);
  CHECK((visits >= 10 && visits < 50));
}

TEST_CASE("a target that is too hard is undecided, and the next is still tried") {
  std::vector<std::optional<bool>> answers;
  const auto keep = [&](const Puzzle&, const Solutions& found) {
    answers.push_back(found.solvable);
    return Flow::go_on;
  };
  const Limits tight{.memory = 1U << 19U};
  CHECK(solve_targets({1, 2, 3, 4, 5, 6, 7, 8}, {7187, 7188}, {}, {.first = true}, tight, keep) ==
        Stop::none);
  REQUIRE(answers.size() == 2);
  CHECK_FALSE(answers[0].has_value());
}

TEST_CASE("a stopped search for missing targets keeps those that it has decided") {
  for (const Rules& rules : {Rules{}, Rules{.extras = {Extra::power}}}) {
    const Hand cards(rules.are_general() ? 4 : 9, 9);
    std::vector<std::int64_t> missing;
    const auto keep = [&](std::int64_t target) {
      missing.push_back(target);
      return Flow::go_on;
    };
    const Hook after_some = [](const Progress& progress) {
      return progress.done >= 200 ? Stop::timeout : Stop::none;
    };
    const Searched searched =
        find_missing(cards, {1, 1'000'000'000}, rules, {.hook = after_some}, keep);
    CHECK(searched.stop == Stop::timeout);
    REQUIRE(searched.decided >= 200);

    const std::vector<std::int64_t> kept = std::exchange(missing, {});
    const TargetRange decided{1, static_cast<std::int64_t>(searched.decided)};
    CHECK(find_missing(cards, decided, rules, {}, keep).decided == decided.size());
    CHECK(kept == missing);
    CHECK_FALSE(kept.empty());
  }
}

TEST_CASE("a large hand's solutions of a range do not depend on the threads") {
  std::array<std::vector<PackedTree>, 2> trees;
  for (const unsigned more : {0, 1}) {
    const auto keep = [&](const Puzzle&, const Solutions& found) {
      trees.at(more).push_back(found.trees.at(0));
      return Flow::go_on;
    };
    solve_targets(one_to(8), {1, 1500}, {.use = Use::some}, {.first = true},
                  {.threads = 1 + 2 * more}, keep);
  }
  CHECK(trees[0].size() == 1500);
  CHECK(trees[0] == trees[1]);
}
