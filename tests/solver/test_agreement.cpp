// The engines against each other, and against the judge.
#include <set>

#include "ast/print.hpp"
#include "grammar/parse.hpp"
#include "solver/enumerate.hpp"
#include "solver/find_one.hpp"
#include "solver/meet.hpp"
#include "solver/regroup.hpp"
#include "solver/solve.hpp"
#include "tests/catch.hpp"
#include "tests/solver/random_games.hpp"
#include "verify/judge.hpp"

using namespace make24;
using namespace make24::testing;

namespace {

using Keys = std::set<std::string>;

Keys keys_of(const std::vector<Tree>& trees, Distinct level) {
  Keys keys;
  for (const Tree& tree : trees) keys.insert(solution_key(tree, level));
  return keys;
}

std::vector<Tree> enumerated_solutions(const Puzzle& puzzle, const Rules& rules) {
  Budget budget({});
  Meter meter(budget);
  std::vector<Tree> trees;
  enumerate_solutions(puzzle, rules, meter, [&](const Tree& tree) {
    trees.push_back(tree);
    return true;
  });
  return trees;
}

void require_same_lists(const Puzzle& puzzle, const Rules& rules, Distinct level,
                        const std::vector<Tree>& expected) {
  const Solutions found = solve(puzzle, rules, {.distinct = level});
  REQUIRE(found.complete);
  REQUIRE(found.solvable == !expected.empty());
  std::vector<Tree> trees;
  for (const std::string& text : found.list) {
    if (!judge(text, puzzle, rules).correct()) FAIL(text << " is not judged correct");
    trees.push_back(parse_expression(text).value);
  }
  const Keys keys = keys_of(trees, level);
  REQUIRE(keys == keys_of(expected, level));
  REQUIRE(keys.size() == found.list.size());
}

void require_plan(const Puzzle& puzzle, const Rules& rules, bool solvable) {
  const Reach found = reach(values_of(puzzle.cards), puzzle.target, rules);
  REQUIRE(found.reachable == solvable);
  if (!solvable) return;
  const std::string text =
      print(regroup(with_cards(found.plan, puzzle.cards), rules), {.keep_tree = true});
  INFO(text);
  REQUIRE(judge(text, puzzle, rules).verdict == Verdict::correct);
}

/// The tree with a minus sign on each node whose bit is set.
Tree with_signs(const Tree& tree, unsigned bits) {
  Tree signed_tree;
  for (const Node& node : tree.nodes()) {
    if (node.is_leaf()) {
      signed_tree.push_integer(node.integer());
    } else {
      signed_tree.push_operation(node.op);
    }
    if ((bits & 1U) != 0) signed_tree.push_operation(Operator::negate);
    bits >>= 1U;
  }
  return signed_tree;
}

}  // namespace

TEST_CASE("the search lists what the enumerator lists under every combination of rules") {
  Random random(1);
  const std::vector<Rules> all = every_rules();
  for (int round = 0; round < scaled(1000); ++round) {
    const Rules& rules = all[round % all.size()];
    const std::size_t size = rules.keep_order ? 2 + random.below(4) : 1 + random.below(4);
    const Puzzle puzzle = random_puzzle(random, size, rules);
    INFO(show(puzzle, rules));
    const std::vector<Tree> expected = enumerated_solutions(puzzle, rules);
    require_same_lists(puzzle, rules, Distinct::algebraic, expected);
    require_same_lists(puzzle, rules, Distinct::essential, expected);
    require_same_lists(puzzle, rules, Distinct::trees, expected);
    require_plan(puzzle, rules, !expected.empty());
  }
}

TEST_CASE("the search lists what the enumerator lists for five cards") {
  Random random(2);
  for (int round = 0; round < scaled(3); ++round) {
    const Rules rules{.values = static_cast<Values>(round % 3)};
    const Puzzle puzzle = random_puzzle(random, 5, rules);
    INFO(show(puzzle, rules));
    require_same_lists(puzzle, rules, Distinct::algebraic, enumerated_solutions(puzzle, rules));
  }
}

TEST_CASE("no answer is judged correct for a puzzle that the solver calls unsolvable") {
  Random random(3);
  int unsolvable = 0;
  for (int round = 0; round < scaled(1); ++round) {
    for (const Rules& rules : every_rules()) {
      const Puzzle puzzle = random_puzzle(random, 2 + random.below(2), {});
      if (solve(puzzle, rules).solvable == true) continue;
      ++unsolvable;
      INFO(show(puzzle, rules));
      // Anything that could be typed: any cards in any order, with signs anywhere.
      enumerate_trees(puzzle.cards, {.use = Use::some}, [&](const Tree& tree) {
        const std::optional<Rational> value = evaluate(tree).value;
        if (!value) return true;
        for (unsigned signs = 0; signs < 1U << tree.nodes().size(); signs += 1 + random.below(4)) {
          const Tree answer = with_signs(tree, signs);
          if (evaluate(answer).value != puzzle.target) continue;
          const std::string text = print(answer, {.keep_tree = true});
          if (judge(text, puzzle, rules).correct()) FAIL(text << " is judged correct");
        }
        return true;
      });
    }
  }
  REQUIRE(unsolvable > 100);
}

TEST_CASE("meeting in the middle decides as the search from the target does") {
  Random random(4);
  int solvable = 0;
  int unsolvable = 0;
  for (int round = 0; round < scaled(2); ++round) {
    for (const Rules& rules : every_rules()) {
      if (rules.keep_order || rules.use == Use::some || !rules.negation) continue;
      for (const std::size_t size : {4, 5, 6}) {
        Puzzle puzzle = random_puzzle(random, size, rules);
        std::ranges::sort(puzzle.cards);
        INFO(show(puzzle, rules));
        Budget budget({.threads = 2});
        Tables tables(rules, budget);
        const bool expected = is_solvable(puzzle.cards, puzzle.target, tables);
        REQUIRE(meet(values_of(puzzle.cards), puzzle.target, rules, budget).has_value() ==
                expected);
        ++(expected ? solvable : unsolvable);
      }
    }
  }
  REQUIRE(std::min(solvable, unsolvable) > 50);
}

TEST_CASE("the first solution of a large hand is correct under every combination of rules") {
  Random random(5);
  int solved = 0;
  for (const Rules& rules : every_rules()) {
    if (!rules.negation) continue;
    const Puzzle puzzle = random_puzzle(random, 8 + random.below(5), rules);
    INFO(show(puzzle, rules));
    const Solutions found = solve(puzzle, rules, {.first = true}, {.effort = 200'000});
    REQUIRE(found.solvable.has_value() == (found.stop == Stop::none));
    if (found.list.empty()) continue;
    ++solved;
    INFO(found.list.front());
    REQUIRE(judge(found.list.front(), puzzle, rules).verdict == Verdict::correct);
  }
  REQUIRE(solved > 30);
}

TEST_CASE("the closest value is the enumerator's closest") {
  Random random(6);
  for (const Rules& rules : every_rules()) {
    if (!rules.negation) continue;
    const Puzzle puzzle{random_hand(random, 1 + random.below(4)),
                        (Rational(random.below(400)) - 50) / 7};
    INFO(show(puzzle, rules));
    std::optional<std::pair<Rational, Rational>> best;
    enumerate_trees(puzzle.cards, rules, [&](const Tree& tree) {
      const Evaluation result = evaluate(tree, rules.values);
      if (!result.value || result.forbidden_step) return true;
      const std::pair candidate((*result.value - puzzle.target).abs(), *result.value);
      if (!best || candidate < *best) best = candidate;
      return true;
    });
    const Solutions found = solve(puzzle, rules, {.closest = true});
    REQUIRE(found.closest.has_value() == (best && !best->first.is_zero()));
    if (!found.closest) continue;
    REQUIRE(found.closest->proven);
    REQUIRE(found.closest->distance == best->first);
    REQUIRE(found.closest->value == best->second);
    REQUIRE(judge(found.closest->expression, {puzzle.cards, best->second}, rules).correct());
  }
}
