// The engines against each other, and against the judge.
#include <set>

#include "ast/print.hpp"
#include "grammar/parse.hpp"
#include "solver/enumerate.hpp"
#include "solver/large/meet_in_middle.hpp"
#include "solver/listing/regroup.hpp"
#include "solver/listing/tree_lister.hpp"
#include "solver/solve.hpp"
#include "solver/strategy.hpp"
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
    return Flow::go_on;
  });
  return trees;
}

void require_same_lists(const Puzzle& puzzle, const Rules& rules, Distinct level,
                        const std::vector<Tree>& expected, Order order = Order::simplest) {
  const Solutions found = solve(puzzle, rules, {.distinct = level, .order = order});
  REQUIRE(found.complete);
  REQUIRE(found.solvable == !expected.empty());
  std::vector<Tree> trees;
  for (const std::string& text : texts_of(found.trees)) {
    if (!judge(text, puzzle, rules).correct()) FAIL(text << " is not judged correct");
  }
  for (const PackedTree& tree : found.trees) trees.push_back(tree.unpack());
  const Keys keys = keys_of(trees, level);
  // The essential key of `0 - 0 - 0 * 3` depends on which zero is set aside, so the enumerator's
  // other orders of it can make a class that is none.
  const bool key_is_stable =
      level != Distinct::essential || std::ranges::count(puzzle.cards, Card(0)) < 3;
  if (!key_is_stable) return;
  REQUIRE(keys == keys_of(expected, level));
  REQUIRE(keys.size() == found.trees.size());
}

/// `solve` gives a small hand in order to the enumerator itself, so this asks the search by name.
void require_same_search(const Puzzle& puzzle, const Rules& rules,
                         const std::vector<Tree>& expected) {
  Budget budget({});
  Workspace workspace(rules, budget);
  for (const Distinct level : {Distinct::algebraic, Distinct::trees}) {
    std::vector<Tree> trees;
    list_by_search(puzzle, level == Distinct::trees, workspace, [&](const Tree& tree) {
      trees.push_back(tree);
      return Flow::go_on;
    });
    REQUIRE(keys_of(trees, level) == keys_of(expected, level));
  }
}

/// A puzzle made from a random solution, which uses the cards in their order.
std::optional<Puzzle> plant(Random& random, const Hand& cards, const Rules& rules) {
  std::vector<Tree> trees(cards.begin(), cards.end());
  for (int tries = 0; trees.size() > 1; ++tries) {
    if (tries == 1000) return std::nullopt;
    const std::size_t at = random.index(trees.size() - 1);
    const Tree joined(trees[at], kBasicOperators[random.index(4)].op, trees[at + 1]);
    const Evaluation result = evaluate(joined, rules.steps());
    if (!result.value || result.forbidden_step) continue;
    trees[at] = joined;
    trees.erase(trees.begin() + static_cast<std::ptrdiff_t>(at) + 1);
  }
  return Puzzle{cards, evaluate(trees.front()).value.value()};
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
      signed_tree.push_card(tree.card(node));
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
  const std::vector<Rules> all = varied_rules();
  for (int round = 0; round < scaled(1440); ++round) {
    const Rules& rules = all[round % all.size()];
    const std::size_t size = rules.keep_order ? 2 + random.below(4) : 1 + random.below(4);
    const Puzzle puzzle = random_puzzle(random, size, rules);
    INFO(show(puzzle, rules));
    const std::vector<Tree> expected = enumerated_solutions(puzzle, rules);
    require_same_lists(puzzle, rules, Distinct::algebraic, expected);
    require_same_lists(puzzle, rules, Distinct::essential, expected);
    require_same_lists(puzzle, rules, Distinct::trees, expected);
    require_same_lists(puzzle, rules, static_cast<Distinct>(random.below(3)), expected,
                       Order::natural);
    if (rules.keep_order) require_same_search(puzzle, rules, expected);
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

TEST_CASE("the search lists what the enumerator lists for five cards with limited steps") {
  Random random(12);
  for (int round = 0; round < scaled(4); ++round) {
    const Rules rules =
        round % 2 == 0 ? Rules{.max_step = 12}
                       : Rules{.values = round % 4 == 1 ? Values::integer : Values::whole_or_zero};
    const Puzzle puzzle{random_hand(random, 5), Rational(random.below(14)) - 3};
    INFO(show(puzzle, rules));
    const std::vector<Tree> expected = enumerated_solutions(puzzle, rules);
    require_same_lists(puzzle, rules, Distinct::algebraic, expected);
    require_same_lists(puzzle, rules, Distinct::algebraic, expected, Order::natural);
  }
}

TEST_CASE("the minimal form of a correct answer is correct") {
  Random random(13);
  int with_brackets_kept = 0;
  for (int round = 0; round < scaled(300); ++round) {
    const Rules rules = random_step_rules(random);
    const Puzzle puzzle = random_puzzle(random, 3 + random.index(2), rules);
    INFO(show(puzzle, rules));
    for (const Tree& tree : enumerated_solutions(puzzle, rules)) {
      const Judgement judgement = judge(text_of(tree), puzzle, rules);
      const std::string minimal = judgement.minimal({.style = static_cast<Style>(random.below(4))});
      if (!judgement.correct() || !judge(minimal, puzzle, rules).correct()) FAIL(text_of(tree));
      with_brackets_kept += judgement.keep_tree ? 1 : 0;
    }
  }
  REQUIRE(with_brackets_kept > 10);
}

TEST_CASE("no answer is judged correct for a puzzle that the solver calls unsolvable") {
  Random random(3);
  int unsolvable = 0;
  for (int round = 0; round < scaled(1); ++round) {
    for (const Rules& rules : varied_rules()) {
      const Puzzle puzzle = random_puzzle(random, 2 + random.below(2), {});
      if (solve(puzzle, rules).solvable == true) continue;
      ++unsolvable;
      INFO(show(puzzle, rules));
      // Anything that could be typed: any cards in any order, with signs anywhere.
      enumerate_trees(puzzle.cards, {.use = Use::some}, [&](const Tree& tree) {
        const std::optional<Rational> value = evaluate(tree).value;
        if (!value) return Flow::go_on;
        for (unsigned signs = 0; signs < 1U << tree.nodes().size(); signs += 1 + random.below(4)) {
          const Tree answer = with_signs(tree, signs);
          if (evaluate(answer).value != puzzle.target) continue;
          const std::string text = print(answer, {.keep_tree = true});
          if (judge(text, puzzle, rules).correct()) FAIL(text << " is judged correct");
        }
        return Flow::go_on;
      });
    }
  }
  REQUIRE(unsolvable > 100);
}

TEST_CASE("meeting in the middle decides as the search from the target does") {
  Random random(4);
  int solvable = 0;
  int unsolvable = 0;
  for (int round = 0; round < scaled(1); ++round) {
    for (const Rules& rules : varied_rules()) {
      if (rules.keep_order || rules.use == Use::some || !rules.negation) continue;
      for (const std::size_t size : {4, 5, 6}) {
        Puzzle puzzle = random_puzzle(random, size, rules);
        std::ranges::sort(puzzle.cards);
        INFO(show(puzzle, rules));
        Budget budget({.threads = 2});
        Workspace workspace(rules, budget);
        const bool expected = is_solvable(puzzle.cards, puzzle.target, workspace);
        REQUIRE(meet_in_middle(values_of(puzzle.cards), puzzle.target, rules, budget).has_value() ==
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
  for (const Rules& rules : varied_rules()) {
    if (!rules.negation) continue;
    const Puzzle puzzle = random_puzzle(random, 8 + random.below(5), rules);
    INFO(show(puzzle, rules));
    const auto order = static_cast<Order>(random.below(2));
    const Solutions found =
        solve(puzzle, rules, {.first = true, .order = order}, {.effort = 200'000});
    REQUIRE((found.solvable.has_value() || found.stop != Stop::none));
    if (found.trees.empty()) continue;
    ++solved;
    INFO(text_of(found.trees.front()));
    REQUIRE(judge(text_of(found.trees.front()), puzzle, rules).verdict == Verdict::correct);
  }
  REQUIRE(solved > 30);
}

TEST_CASE("planted puzzles are solved on both sides of the bound of the quick arithmetic") {
  Random random(10);
  std::array<int, 2> sides{};
  for (int round = 0; round < scaled(120); ++round) {
    const Rules rules{.values = static_cast<Values>(round % 3)};
    const std::size_t size = 2 + random.index(3);
    Hand cards(size);
    for (Card& card : cards) card = 2 + random.below(Rank{1} << (24 / (size - 1)));
    // The target's height grows with the last card, which is raised until the bound is crossed.
    const std::uint64_t shape = random.bits();
    std::optional<Puzzle> below;
    for (cards.back() = 2; cards.back() < kLargestCard / 2;
         cards.back() = cards.back().rank() * 3 / 2) {
      Random same(shape);
      const std::optional<Puzzle> puzzle = plant(same, cards, rules);
      if (!puzzle) continue;
      if (fits_fractions(height_bound(values_of(cards)) * height(puzzle->target))) {
        below = puzzle;
        continue;
      }
      for (const bool above : {false, true}) {
        const std::optional<Puzzle>& near = above ? puzzle : below;
        if (!near) continue;
        ++sides.at(above ? 1 : 0);
        INFO(show(*near, rules));
        require_plan(*near, rules, true);
        require_same_lists(*near, rules, Distinct::algebraic, enumerated_solutions(*near, rules));
      }
      break;
    }
  }
  REQUIRE(std::min(sides[0], sides[1]) > 80);
}

TEST_CASE("numbers that one double stands for are told apart") {
  constexpr Rank kBound = Rank{1} << 53U;
  for (const Rank card : {kBound - 2, kBound - 1, kBound, kBound + 1}) {
    require_plan({{card, 1}, card + 1}, {}, true);
    require_plan({{card, 1}, card + 2}, {}, false);
    require_plan({{card, card + 1, 1}, Rational(card) / (card + 1)}, {}, true);
    require_plan({{card, card + 1, 1}, Rational(card + 2) / (card + 3)}, {}, false);
  }
}

TEST_CASE("planted puzzles of eight to ten cards are solved") {
  Random random(11);
  for (int round = 0; round < scaled(9); ++round) {
    const Rules rules{.values = static_cast<Values>(round / 3 % 3)};
    Hand cards(8 + round % 3);
    // Few ranks keep the tables of ten cards small.
    for (Card& card : cards)
      card = cards.size() == 8 ? 1 + random.below(40) : 2 + 5 * random.below(12 - cards.size());
    std::optional<Puzzle> puzzle;
    while (!puzzle) puzzle = plant(random, cards, rules);
    INFO(show(*puzzle, rules));
    require_plan(*puzzle, rules, true);
    // A lucky guess may have found that one, and the full search must not need luck.
    std::ranges::sort(cards);
    Budget budget({.threads = 2});
    REQUIRE(meet_in_middle(values_of(cards), puzzle->target, rules, budget).has_value());
  }
}

TEST_CASE("a solution is grouped as its minimal form reads") {
  enumerate_trees({1, 2, 3, 4, 5}, {.keep_order = true}, [](const Tree& tree) {
    if (regroup(tree, {}) != parse_expression(print(tree)).value) FAIL(text_of(tree));
    return Flow::go_on;
  });
  const Rules whole{.values = Values::whole, .keep_order = true};
  CHECK(texts_of(solve({{0, 0, 3}, 3}, whole).trees) == std::vector<std::string>{"0 + (0 + 3)"});
}

TEST_CASE("a packed tree unpacks to itself") {
  for (Rank card = 0; card < 300; ++card) {
    const Tree tree(Tree(card), Operator::divide, Tree(UINT64_MAX - card));
    REQUIRE(PackedTree(tree).unpack() == tree);
  }
}

TEST_CASE("the closest value is the enumerator's closest") {
  Random random(6);
  for (const Rules& rules : varied_rules()) {
    if (!rules.negation) continue;
    const Puzzle puzzle{random_hand(random, 1 + random.below(4)),
                        (Rational(random.below(400)) - 50) / 7};
    INFO(show(puzzle, rules));
    std::optional<std::pair<Rational, Rational>> best;
    enumerate_trees(puzzle.cards, rules, [&](const Tree& tree) {
      const Evaluation result = evaluate(tree, rules.steps());
      if (!result.value || result.forbidden_step) return Flow::go_on;
      const std::pair candidate((*result.value - puzzle.target).abs(), *result.value);
      if (!best || candidate < *best) best = candidate;
      return Flow::go_on;
    });
    const Solutions found =
        solve(puzzle, rules, {.closest = true, .order = static_cast<Order>(random.below(2))});
    REQUIRE(found.closest.has_value() == (best && !best->first.is_zero()));
    if (!found.closest) continue;
    REQUIRE(found.closest->proven);
    REQUIRE(found.closest->distance == best->first);
    REQUIRE(found.closest->value == best->second);
    REQUIRE(judge(text_of(found.closest->tree), {puzzle.cards, best->second}, rules).correct());
  }
}
