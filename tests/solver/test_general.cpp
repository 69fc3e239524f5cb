// The general search against the enumerator, and both against the judge.
#include <map>
#include <set>

#include "solver/classic/fraction.hpp"
#include "solver/enumerate.hpp"
#include "solver/general/arithmetic.hpp"
#include "solver/selections.hpp"
#include "solver/solve.hpp"
#include "tests/catch.hpp"
#include "tests/solver/random_games.hpp"
#include "verify/judge.hpp"

using namespace make24;
using namespace make24::testing;

namespace {

Rules random_general_rules(Random& random, std::size_t most_extras) {
  Rules rules = random.below(2) == 0 ? random_step_rules(random) : Rules{};
  if (random.below(4) == 0) rules.keep_order = true;
  if (random.below(4) == 0) rules.use = Use::some;
  for (std::size_t count = 1 + random.index(most_extras); count > 0; --count)
    rules.extras.insert(static_cast<Extra>(random.index(kExtraNames.size())));
  return rules;
}

std::string show_general(const Puzzle& puzzle, const Rules& rules) {
  return show(puzzle, rules) + " allow " + rules.extras.to_string();
}

/// Every legal expression by its value. Nothing if they are too many for a quick test.
std::map<Rational, std::vector<PackedTree>> enumerate_by_value(const Hand& cards,
                                                               const Rules& rules) {
  std::map<Rational, std::vector<PackedTree>> all;
  int room = 4000;
  const Flow flow = enumerate_trees(cards, rules, [&](const Tree& tree) {
    all[evaluate(tree).value.value()].emplace_back(tree);
    return stop_if(--room == 0);
  });
  if (stops(flow)) all.clear();
  return all;
}

std::set<std::string> classes_of(const std::vector<PackedTree>& trees, Distinct level) {
  std::set<std::string> keys;
  for (const PackedTree& tree : trees) keys.insert(solution_key(tree.unpack(), level));
  return keys;
}

void require_correct(const Tree& solution, const Puzzle& puzzle, const Rules& rules) {
  if (!judge(text_of(solution), puzzle, rules).correct())
    FAIL(text_of(solution) << " is not judged correct");
}

void require_lists(const Puzzle& puzzle, const Rules& rules, Random& random,
                   const std::vector<PackedTree>& expected) {
  const auto order = static_cast<Order>(random.below(2));
  for (const Distinct level : {Distinct::trees, Distinct::algebraic, Distinct::essential}) {
    INFO("level " << static_cast<int>(level));
    const Solutions all = solve(puzzle, rules, {.distinct = level, .order = order});
    REQUIRE(all.complete);
    REQUIRE(all.solvable == !expected.empty());
    // Which of several equal parts is set aside depends on their order.
    if (level != Distinct::essential) {
      REQUIRE(classes_of(all.trees, level) == classes_of(expected, level));
      REQUIRE(classes_of(all.trees, level).size() == all.trees.size());
    }
    for (int tries = 0; tries < 4 && !all.trees.empty(); ++tries)
      require_correct(all.trees[random.index(all.trees.size())].unpack(), puzzle, rules);

    const std::size_t limit = 1 + random.index(4);
    const Solutions some =
        solve(puzzle, rules, {.distinct = level, .limit = limit, .order = order});
    std::vector<std::string> start = texts_of(all.trees);
    start.resize(std::min(limit, start.size()));
    REQUIRE(texts_of(some.trees) == start);
    REQUIRE(some.complete == (all.trees.size() <= limit));
  }
}

/// A random expression with the cards in their order, whether the rules allow it or not.
Tree random_answer(Random& random, std::span<const Card> cards, const Rules& rules) {
  Tree tree(cards[0]);
  if (cards.size() > 1) {
    const std::size_t left = 1 + random.index(cards.size() - 1);
    Operator op = kBasicOperators[random.index(4)].op;
    for (const OperatorTraits& each : kOperators) {
      if (each.extra && is_binary(each.op) && rules.allows(each.op) && random.below(4) == 0)
        op = each.op;
    }
    tree = Tree(random_answer(random, cards.first(left), rules), op,
                random_answer(random, cards.subspan(left), rules));
  }
  if (cards.size() <= 3 && random.below(3) == 0 && is_whole(Hand(cards.begin(), cards.end()))) {
    std::string digits;
    for (const Card card : cards) digits += card.to_string();
    if (random.below(2) == 0) digits.insert(random.index(digits.size()), ".");
    tree = {};
    tree.push_decimal(digits);
  }
  for (int tries = 0; tries < 3; ++tries) {
    const Operator op = kOperators[random.index(kOperators.size())].op;
    if (!is_binary(op) && (rules.allows(op) || op == Operator::negate)) tree.push_operation(op);
  }
  return tree;
}

}  // namespace

TEST_CASE("the search's arithmetic agrees with the judge's, forward and backward") {
  std::vector<Rational> numbers;
  for (const Rational& size :
       std::initializer_list<Rational>{0,
                                       1,
                                       2,
                                       3,
                                       4,
                                       8,
                                       19,
                                       20,
                                       27,
                                       31,
                                       32,
                                       59,
                                       64,
                                       720,
                                       1'000'000'000,
                                       kLargestStep,
                                       Rational(1) / 2,
                                       Rational(2) / 3,
                                       Rational(9) / 4,
                                       Rational(8) / 27,
                                       Rational(kLargestStep - 1) / kLargestStep,
                                       Rational(1) / kLargestStep}) {
    numbers.push_back(size);
    if (!size.is_zero()) numbers.push_back(-size);
  }
  const bool is_bounded = GENERATE(false, true);
  Rules rules;
  for (const OperatorTraits& each : kOperators) {
    if (each.extra && (is_bounded || each.growth == Growth::tame)) rules.extras.insert(*each.extra);
  }
  Budget budget({});
  general::Arithmetic quick(rules.steps(), budget);
  const auto agrees = [&](Operator op, const Rational& left, const Rational& right) {
    const general::Value a = quick.value_of(left);
    const general::Value b = quick.value_of(right);
    const Outcome exact =
        is_binary(op) ? apply(op, left, right, rules.steps()) : apply(op, left, rules.steps());
    const auto result = is_binary(op) ? quick.apply(op, a, b) : quick.apply(op, a);
    if (!result || !quick.allows(*result)) return !exact;
    const auto has = [](const general::Operands& operands, general::Value operand) {
      return operands.are_countless || std::ranges::count(operands, operand) == 1;
    };
    return exact && quick.exact(*result) == *exact &&
           (is_binary(op) ? has(quick.undo(op, a, true, *result), b) &&
                                has(quick.undo(op, b, false, *result), a)
                          : has(quick.undo(op, *result), a));
  };
  for (const OperatorTraits& each : kOperators) {
    if (!rules.allows(each.op)) continue;
    for (const Rational& left : numbers) {
      for (const Rational& right : numbers) {
        if (!agrees(each.op, left, right))
          FAIL(left.to_string() << ' ' << each.token << ' ' << right.to_string());
      }
    }
  }
  SUCCEED();
}

TEST_CASE("a tame operator gives nothing higher than its operands' heights multiplied") {
  Random random(14);
  const auto draw = [&] { return (Rational(random.below(60)) - 20) / (1 + random.below(3)); };
  for (const OperatorTraits& each : kOperators) {
    for (int round = 0; each.growth == Growth::tame && round < 300; ++round) {
      const Rational left = draw();
      const Rational right = is_binary(each.op) ? draw() : left;
      const Outcome result = apply(each.op, left, right);
      INFO(left.to_string() << ' ' << each.token << ' ' << right.to_string());
      if (result)
        REQUIRE(height(*result) <= height(right) * (is_binary(each.op) ? height(left) : 1));
    }
  }
}

TEST_CASE("under any extras the search lists what the enumerator lists, and the judge agrees") {
  Random random(15);
  int compared = 0;
  for (int round = 0; round < scaled(150); ++round) {
    const std::size_t size = 1 + random.index(4);
    const Rules rules = random_general_rules(random, size <= 2 ? 9 : 3);
    const Hand cards = random_hand(random, size);
    const auto all = enumerate_by_value(cards, rules);
    if (all.empty()) continue;
    ++compared;
    const auto& [target, trees] = *std::next(all.begin(), std::ssize(all) * random.below(64) / 64);
    INFO(show_general({cards, target}, rules));
    require_lists({cards, target}, rules, random, trees);
    const Reach reached = reach(values_of(cards), target, rules);
    REQUIRE(reached.reachable == true);

    // Asked for many targets, the search goes over to its tables.
    std::vector<std::int64_t> missing;
    find_missing(cards, {-20, 60}, rules, {}, [&](std::int64_t each) {
      missing.push_back(each);
      return Flow::go_on;
    });
    std::vector<std::int64_t> expected;
    for (std::int64_t each = -20; each <= 60; ++each) {
      if (!all.contains(each)) expected.push_back(each);
    }
    REQUIRE(missing == expected);
    if (missing.empty()) continue;

    const Puzzle beyond{cards, missing[random.index(missing.size())]};
    INFO("closest to " << beyond.target.to_string());
    const Solutions none = solve(beyond, rules, {.closest = true, .order = Order::natural});
    REQUIRE(none.solvable == false);
    const auto nearest = std::ranges::min_element(
        all, {}, [&](const auto& each) { return (each.first - beyond.target).abs(); });
    REQUIRE(none.closest.value().value == nearest->first);
    require_correct(none.closest.value().tree, {cards, nearest->first}, rules);
  }
  CHECK(compared > scaled(75));
}

TEST_CASE("under any extras the search solves whatever the judge accepts") {
  Random random(16);
  int accepted = 0;
  for (int round = 0; round < scaled(1200); ++round) {
    const Rules rules = random_general_rules(random, 6);
    Puzzle puzzle{random_hand(random, 1 + random.index(round % 40 == 0 ? 5 : 3)), {}};
    Hand used = puzzle.cards;
    if (rules.use == Use::some && used.size() > 1 && random.below(2) == 0)
      used.erase(used.begin() + static_cast<std::ptrdiff_t>(random.index(used.size())));
    if (random.below(3) == 0) std::swap(used.front(), used.back());
    const Tree answer = random_answer(random, used, rules);
    const std::optional<Rational> value = evaluate(answer).value;
    if (!value) continue;
    puzzle.target = *value;
    if (!judge(text_of(answer), puzzle, rules).correct()) continue;
    ++accepted;
    INFO(show_general(puzzle, rules) << " answer " << text_of(answer));
    const Solutions found = solve(puzzle, rules, {.first = true, .rate = round % 8 == 0});
    REQUIRE(found.solvable == true);
    REQUIRE(found.difficulty.value_or(1) > 0);
    require_correct(found.trees.at(0).unpack(), puzzle, rules);
  }
  CHECK(accepted > scaled(200));
}

TEST_CASE("a large hand gets the same correct solutions on any number of threads") {
  Random random(17);
  for (int round = 0; round < scaled(8); ++round) {
    Rules rules{.keep_order = round % 3 == 0};
    for (int count = 0; count < 2; ++count)
      rules.extras.insert(static_cast<Extra>(random.index(kExtraNames.size())));
    Puzzle puzzle{Hand(6 + random.index(round % 2 == 0 ? 3 : 14)), 10 + random.below(90)};
    for (Card& card : puzzle.cards) card = 1 + random.below(9);
    INFO(show_general(puzzle, rules));
    const SolveOptions options{.first = puzzle.cards.size() < 11, .limit = 3};
    const Solutions alone = solve(puzzle, rules, options);
    REQUIRE(alone.trees.size() == options.most());
    for (const PackedTree& tree : alone.trees) require_correct(tree.unpack(), puzzle, rules);
    REQUIRE(texts_of(solve(puzzle, rules, options, {.threads = 3}).trees) == texts_of(alone.trees));
  }
}

TEST_CASE("a stopped general search is undecided, never unsolvable") {
  const Puzzle puzzle{{3, 5, 7, 11, 13, 17, 19, 23}, Rational(987'654'321'987) / 1'000'003};
  const Rules rules{.extras = {Extra::power, Extra::sqrt, Extra::factorial}};
  const unsigned threads = GENERATE(1U, 2U);
  const auto stop_under = [&](Limits limits) {
    limits.threads = threads;
    const Solutions found = solve(puzzle, rules, {.first = true}, limits);
    CHECK(!found.solvable.has_value());
    return found.stop;
  };
  CHECK(stop_under({.effort = 100'000}) == Stop::effort);
  CHECK(stop_under({.memory = 20'000}) == Stop::memory);
  CHECK(stop_under({.hook = [](const Progress&) { return Stop::interrupted; }}) ==
        Stop::interrupted);
}
