// The engines that only large hands or many targets reach, each asked by name.
#include <map>
#include <set>

#include "solver/can_reach.hpp"
#include "solver/classic/all_values.hpp"
#include "solver/classic/sweep.hpp"
#include "solver/enumerate.hpp"
#include "solver/large/bounds.hpp"
#include "solver/large/closest.hpp"
#include "solver/large/meet_in_middle.hpp"
#include "solver/large/residues.hpp"
#include "solver/large/signed_sum.hpp"
#include "solver/large/whole_search.hpp"
#include "solver/listing/tree_lister.hpp"
#include "solver/strategy.hpp"
#include "tests/catch.hpp"
#include "tests/solver/random_games.hpp"
#include "verify/judge.hpp"

using namespace make24;
using namespace make24::testing;

namespace {

/// Each value that the enumerator finds, with the fewest cards that make it.
std::map<Rational, std::size_t> enumerated_values(const Hand& cards, const Rules& rules) {
  std::map<Rational, std::size_t> values;
  enumerate_trees(cards, rules, [&](const Tree& tree) {
    const Evaluation result = evaluate(tree, rules.steps());
    if (!result.value || result.forbidden_step) return Flow::go_on;
    std::size_t& fewest = values.emplace(*result.value, SIZE_MAX).first->second;
    fewest = std::min(fewest, tree.count_numbers());
    return Flow::go_on;
  });
  return values;
}

OperatorSet operators_of(std::string_view text) {
  OperatorSet operators;
  for (const OperatorTraits& each : kBasicOperators) {
    if (text.find(each.plain) != std::string_view::npos) operators.insert(each.op);
  }
  return operators;
}

std::vector<std::int64_t> missing_of(const Hand& cards, TargetRange targets, const Rules& rules) {
  std::vector<std::int64_t> missing;
  const auto keep = [&](std::int64_t target) {
    missing.push_back(target);
    return Flow::go_on;
  };
  REQUIRE(find_missing(cards, targets, rules, {.threads = 2}, keep).stop == Stop::none);
  return missing;
}

void require_correct(const Solutions& found, const Puzzle& puzzle, const Rules& rules) {
  REQUIRE(found.trees.size() == 1);
  const std::string text = text_of(found.trees.front());
  if (!judge(text, puzzle, rules).correct())
    FAIL(text << " does not solve " << show(puzzle, rules));
}

}  // namespace

TEST_CASE("no value that the enumerator finds is out of bounds") {
  Random random(20);
  int ruled_out = 0;
  for (const Rules& rules : varied_rules()) {
    if (!rules.negation) continue;
    const Hand cards = random_hand(random, 1 + random.index(3));
    const std::vector<Rational> hand = values_of(cards);
    for (const auto& [value, fewest] : enumerated_values(cards, rules)) {
      if (is_out_of_bounds(hand, value, rules)) FAIL(show({cards, value}, rules));
    }
    ruled_out += is_out_of_bounds(hand, Rational(-1) / 2, rules) ? 1 : 0;
  }
  REQUIRE(ruled_out > 100);
}

TEST_CASE("what needs no search is decided with hardly any effort") {
  const auto decide = [](const Hand& cards, const Rational& target, const Rules& rules) {
    return solve({cards, target}, rules, {.first = true}, {.effort = 100'000}).solvable;
  };
  for (const Use use : {Use::all, Use::some}) {
    CHECK(decide(one_to(12), -5, {.use = use, .values = Values::nonnegative}) == false);
    CHECK(decide(one_to(12), Rational(1) / 2, {.use = use, .values = Values::whole}) == false);
    CHECK(decide(one_to(12), Rational(1) / 2, {operators_of("+-*"), use}) == false);
    CHECK(decide(one_to(12), -3, {operators_of("+*/"), use}) == false);
    CHECK(decide(one_to(12), 121, {operators_of("*/"), use}) == false);
  }
  CHECK(decide(one_to(16), 134, {operators_of("+*")}) == false);
  CHECK(decide(one_to(16), 25, {operators_of("+-")}) == false);
  CHECK(decide(one_to(64), 25, {operators_of("+-")}) == false);
  CHECK(decide(one_to(20), 100, {operators_of("+"), Use::some}) == true);

  for (const auto& [cards, target] : {std::pair(20, 150), std::pair(64, 2000)}) {
    const Rules rules{operators_of("+-")};
    const Puzzle puzzle{one_to(cards), target};
    require_correct(solve(puzzle, rules, {.first = true}), puzzle, rules);
  }
}

TEST_CASE("subset sum makes what the enumerator makes, with as few cards") {
  Random random(21);
  for (int round = 0; round < scaled(120); ++round) {
    const Rules rules{.operators = operators_of(std::array{"+", "-", "+-"}[round % 3]),
                      .use = random.below(2) == 0 ? Use::all : Use::some,
                      .keep_order = random.below(2) == 0};
    Hand cards(2 + random.index(rules.keep_order ? 4 : 3));
    for (Card& card : cards) card = (Rational(random.below(9)) - 2).to_card().value();
    const auto expected = enumerated_values(cards, rules);
    Budget budget({});
    Meter meter(budget);
    REQUIRE(is_signed_sum(values_of(cards), rules, budget.limits()));
    for (int target = -31; target <= 31; ++target) {
      INFO(show({cards, target}, rules));
      const std::optional<Tree> plan = plan_signed_sum(values_of(cards), target, rules, meter);
      REQUIRE(plan.has_value() == expected.contains(target));
      if (!plan) continue;
      REQUIRE(plan->count_numbers() == expected.at(target));
      REQUIRE(judge(text_of(with_cards(*plan, cards)), {cards, target}, rules).correct());
    }
  }
}

TEST_CASE("meeting in the middle finds the closest value that a look at every value finds") {
  Random random(22);
  for (int round = 0; round < scaled(1); ++round) {
    for (const Rules& rules : varied_rules()) {
      if (!rules.negation) continue;
      const std::size_t size = 4 + random.index(rules.keep_order ? 3 : 2);
      const std::int64_t scale = std::array{1, 7, 1009}[random.index(3)];
      Puzzle puzzle = random_puzzle(random, size, rules);
      puzzle.target = (random.below(2) == 0 ? puzzle.target : random.below(3000)) +
                      (Rational(random.below(5)) - 2) / scale;
      INFO(show(puzzle, rules));
      Budget budget({});
      Workspace workspace(rules, budget);
      std::optional<Closest> expected;
      std::optional<Closest> found;
      scan_for_closest(puzzle, workspace, expected);
      meet_for_closest(puzzle, workspace, found);
      REQUIRE(found.has_value() == expected.has_value());
      if (!found) continue;
      REQUIRE(found->value == expected->value);
      REQUIRE(found->tree.count_numbers() == expected->tree.count_numbers());
      REQUIRE(judge(text_of(found->tree), {puzzle.cards, found->value}, rules).correct());
    }
  }
}

TEST_CASE("the closest value is told from neighbours that the same double stands for") {
  constexpr Rank kHuge = Rank{1} << 59U;
  const Puzzle puzzle{{1, 2, 3, kHuge}, Rational(kHuge) + Rational(10) / 3};
  Budget budget({});
  Workspace workspace({}, budget);
  std::optional<Closest> found;
  meet_for_closest(puzzle, workspace, found);
  CHECK(found.value().value == Rational(kHuge) + Rational(7) / 2);
}

TEST_CASE("regrouping loses no target when meeting in the middle") {
  // The first two sizes at which cuts are thinned out, for hands that miss many targets.
  Random random(23);
  for (const Hand& cards :
       {Hand{2, 3, 5, 7, 11}, Hand{0, 2, 3, 5, 7, 11, 13}, Hand{1, 2, 4, 5, 9, 10, 17}}) {
    const std::int64_t first = cards.size() == 5 ? 200 : 1500 + 3000 * cards.front().rank();
    const TargetRange targets{first, first + scaled(100)};
    Budget budget({});
    Workspace workspace({}, budget);
    std::vector<std::uint8_t> made(targets.size());
    mark_all_values(cards, targets, workspace, made);
    REQUIRE(std::ranges::count(made, 0) > 0);
    for (std::size_t at = 0; at < made.size(); ++at) {
      INFO(show({cards, targets.at(at)}, {}));
      const Rules rules{.values = static_cast<Values>(random.below(2))};
      REQUIRE(meet_in_middle(values_of(cards), targets.at(at), rules, budget, Wanted::any)
                  .has_value() == (made[at] != 0));
    }
  }
}

TEST_CASE("a planted solution is met whatever its shape, among cards that have no other") {
  Random random(24);
  const std::vector<Rational> cards{13, 47, 101, 163, 229, 307, 401, 503};
  for (int round = 0; round < scaled(40); ++round) {
    const auto hand = std::span(cards).first(7 + round % 2);
    std::vector<Rational> values(hand.begin(), hand.end());
    while (values.size() > 1) {
      std::swap(values.back(), values[random.index(values.size())]);
      const Rational last = values.back();
      values.pop_back();
      Rational& other = values[random.index(values.size())];
      other = (*apply(kBasicOperators[random.index(4)].op, other, last)).abs();
    }
    INFO(values.front().to_string());
    Budget budget({});
    REQUIRE(
        meet_in_middle(hand, values.front(), {.values = Values::nonnegative}, budget, Wanted::any));
  }
}

TEST_CASE("a card or a step that the prime divides changes nothing") {
  constexpr std::int64_t kPrime = Modulus::kFirstPrime;
  for (const std::vector<Rational>& cards :
       {std::vector<Rational>{2, 3, 5, kPrime}, {2, 3, 5, kPrime - 2}}) {
    Budget budget({.threads = 2});
    CHECK(meet_in_middle(cards, Rational(15) / kPrime + (cards.back() == kPrime ? 2 : 0), {},
                         budget));
    CHECK_FALSE(meet_in_middle(cards, Rational(1009) / kPrime, {}, budget));
  }
}

TEST_CASE("a sweep marks what the enumerator makes") {
  Random random(25);
  std::array<int, 2> swept{};
  for (const Rules& rules : varied_rules()) {
    if (!rules.negation) continue;
    Hand cards(1 + random.index(4));
    for (Card& card : cards) card = random.below(14);
    std::ranges::sort(cards);
    const TargetRange targets{1 + static_cast<std::int64_t>(random.below(5)), 60};
    const Sweep::Hands hands{cards, cards.front() == Card(0)};
    if (!Sweep::suits(rules, targets, hands)) continue;
    ++swept.at(rules.values == Values::whole ? 1 : 0);
    Budget budget({});
    Sweep sweep(rules, targets, hands, budget);
    sweep.prepare({&cards, 1}, static_cast<Sweep::Tables>(random.below(2)));
    std::vector<std::uint8_t> made(targets.size());
    sweep.mark(0, 0, made);
    const auto expected = enumerated_values(cards, rules);
    for (std::size_t at = 0; at < made.size(); ++at) {
      if ((made[at] != 0) != expected.contains(targets.at(at)))
        FAIL(show({cards, targets.at(at)}, rules));
    }
  }
  REQUIRE(std::min(swept[0], swept[1]) > 20);
}

TEST_CASE("whole steps make only what the enumerator makes, and all that it makes in such steps") {
  Random random(29);
  int planned = 0;
  for (const Rules& rules : varied_rules()) {
    if (!rules.negation) continue;
    const Hand cards = random_hand(random, 3 + random.index(rules.keep_order ? 3 : 2));
    const auto possible = enumerated_values(cards, rules);
    // Where no zero, fraction or huge card is in the way, it misses nothing.
    const auto is_plain = [](Card card) { return card.is_whole() && card.rank() - 1 < 20; };
    const bool is_complete = rules.values == Values::whole && std::ranges::all_of(cards, is_plain);
    Budget budget({});
    Meter meter(budget);
    WholeSearch search(cards, rules, budget);
    for (std::size_t tabled = 2 + random.index(cards.size() - 2); tabled > 1; --tabled)
      search.grow();
    for (int target = -12; target <= 40; ++target) {
      Tree plan;
      WholeSearch::Attempt attempt{meter, INT32_MAX, random.below(2) == 0 ? &plan : nullptr};
      const bool made = search.makes(target, attempt);
      if (made != possible.contains(target) && (made || is_complete))
        FAIL(show({cards, target}, rules));
      if (!made || attempt.plan == nullptr) continue;
      ++planned;
      const std::string text = text_of(with_cards(plan, cards));
      if (!judge(text, {cards, target}, rules).correct())
        FAIL(text << " does not solve " << show({cards, target}, rules));
    }
  }
  REQUIRE(planned > 1000);
}

TEST_CASE("tables that do not fit the memory leave whole steps the ones that they had") {
  const Hand cards{1, 2, 4, 11, 34, 152, 1079, 6610};
  Budget budget({.memory = 1U << 24U});
  Meter meter(budget);
  WholeSearch search(cards, {.values = Values::nonnegative}, budget);
  for (int tabled = 1; tabled < 4; ++tabled) search.grow();

  // This leaves room for some of the next tables, but not for all.
  constexpr std::size_t kRoom = 1U << 17U;
  run_until_stopped([&] {
    while (true) budget.allocate(1024);
  });
  budget.release(kRoom);
  REQUIRE(search.cost_to_grow());
  search.grow();
  CHECK_FALSE(search.cost_to_grow());
  CHECK_NOTHROW(budget.allocate(kRoom));

  Tree plan;
  WholeSearch::Attempt attempt{meter, INT32_MAX, &plan};
  REQUIRE(search.makes(93220, attempt));
  CHECK(judge(text_of(with_cards(plan, cards)), {cards, 93220}, {}).correct());
}

TEST_CASE("a large hand misses the targets that a look at every value misses") {
  const auto card = [](int top, int bottom = 1) {
    return (Rational(top) / bottom).to_card().value();
  };
  const std::vector<std::pair<Hand, Rules>> games{
      {{2, 2, 2, 2, 2, 2, 3, 3}, {}},
      {{0, 2, 2, 2, 2, 2, 2, 1009}, {.use = Use::some, .values = Values::integer}},
      {{2, 2, 2, 2, 2, 2, card(-3), card(1, 2)}, {}},
      {{2, 1, 2, 1, 2, 3, 1, 2}, {.keep_order = true}},
      {{2, 2, 2, 2, 3, 3, 3, 3}, {.operators = operators_of("-*/"), .max_step = 150}}};
  for (const auto& [cards, rules] : games) {
    INFO(show({cards, 0}, rules));
    const TargetRange targets{-3, 130};
    Budget budget({});
    Workspace workspace(rules, budget);
    std::vector<std::uint8_t> made(targets.size());
    mark_all_values(cards, targets, workspace, made);
    std::vector<std::int64_t> expected;
    const auto compare = [&, &rules = rules](const Puzzle& puzzle, const Solutions& found) {
      const std::int64_t target = puzzle.target.to_integer().value();
      REQUIRE(found.solvable == (made[static_cast<std::size_t>(target - targets.first)] != 0));
      if (found.solvable == true) require_correct(found, puzzle, rules);
      if (found.solvable == false) expected.push_back(target);
      return Flow::go_on;
    };
    REQUIRE(solve_targets(cards, targets, rules, {.first = true}, {.threads = 2}, compare) ==
            Stop::none);
    REQUIRE(missing_of(cards, targets, rules) == expected);
  }
}

TEST_CASE("a range of targets gets what each would get alone, with as few cards") {
  Random random(26);
  for (int round = 0; round < scaled(12); ++round) {
    const Rules rules =
        round < 4 ? Rules{.use = static_cast<Use>(round % 2)} : random_step_rules(random);
    Hand cards(6);
    for (Card& card : cards) card = random.below(9);
    const TargetRange targets{round % 3 == 2 ? -3 : 1, 210};
    std::vector<std::int64_t> missing;
    const auto compare = [&](const Puzzle& puzzle, const Solutions& found) {
      INFO(show(puzzle, rules));
      const Reach alone = reach(values_of(cards), puzzle.target, rules);
      REQUIRE(found.solvable == alone.reachable);
      if (found.solvable == false) {
        missing.push_back(puzzle.target.to_integer().value());
      } else {
        require_correct(found, puzzle, rules);
        REQUIRE(found.trees.front().unpack().count_numbers() == alone.plan.count_numbers());
      }
      return Flow::go_on;
    };
    REQUIRE(solve_targets(cards, targets, rules, {.first = true}, {.threads = 2}, compare) ==
            Stop::none);
    REQUIRE(missing_of(cards, targets, rules) == missing);
  }
}

TEST_CASE("the least targets that the cards 1 to n miss are those of OEIS A060315") {
  for (const auto& [last, least] : {std::pair(6, 284), std::pair(7, 1413), std::pair(8, 7187)}) {
    CHECK(missing_of(one_to(last), {1, least}, {.use = Use::some}) ==
          std::vector<std::int64_t>{least});
  }
}

TEST_CASE("the least targets that n cards of rank n miss are those of OEIS A182002 and A071848") {
  const Rules integers{.use = Use::some, .values = Values::integer};
  CHECK(missing_of(Hand(9, 9), {1, 195}, {}) == std::vector<std::int64_t>{195});
  CHECK(missing_of(Hand(9, 9), {1, 138}, integers) == std::vector<std::int64_t>{138});
  CHECK(missing_of(Hand(13, 13), {1, 2792}, integers) == std::vector<std::int64_t>{2792});
}

TEST_CASE("a list that reuses subtrees has what the enumerator lists") {
  Random random(27);
  for (int round = 0; round < scaled(6); ++round) {
    const Rules rules{.operators = operators_of(std::array{"+*", "-/", "-*"}[round % 3]),
                      .keep_order = true};
    Puzzle puzzle{Hand(7), 0};
    for (Card& card : puzzle.cards) card = random.below(4);
    puzzle.target = round < 3 ? Rational(puzzle.cards.front()) + (round == 0 ? 9 : 0) : 0;
    INFO(show(puzzle, rules));
    Budget budget({});
    Workspace workspace(rules, budget);
    std::array<std::multiset<std::string>, 2> texts;
    const auto into = [&](std::size_t which) {
      return [&texts, which](const Tree& tree) {
        texts.at(which).emplace(PackedTree(tree).bytes());
        return Flow::go_on;
      };
    };
    enumerate_solutions(puzzle, rules, workspace.meter(), into(0));
    list_by_search(puzzle, true, workspace, into(1));
    REQUIRE(texts[0] == texts[1]);
  }
}

TEST_CASE("a long list is the same on any number of threads") {
  for (const Use use : {Use::all, Use::some}) {
    const Puzzle puzzle{{2, 2, 2, 2, 3, 3, 3, 97}, 97 * (use == Use::all ? 17 : 1)};
    const Rules rules{.use = use, .values = Values::whole};
    const Solutions alone = solve(puzzle, rules);
    REQUIRE(alone.trees.size() > 100);
    const Solutions shared = solve(puzzle, rules, {}, {.threads = 3});
    CHECK(shared.complete);
    CHECK(shared.trees == alone.trees);
  }
}

TEST_CASE("trees are rebuilt from values as high as their groups") {
  const std::vector<Puzzle> puzzles{{{0, 999'983, 1'999'993, 2'000'003}, 0},
                                    {{0, 1, 999'999'999'999'999'999}, 0},
                                    {{1, 1, 999'999'937, 999'999'999}, 0}};
  for (const Puzzle& puzzle : puzzles) {
    Budget budget({});
    Meter meter(budget);
    std::size_t expected = 0;
    enumerate_solutions(puzzle, {}, meter, [&](const Tree&) {
      ++expected;
      return Flow::go_on;
    });
    CHECK(expected > 0);
    CHECK(solve(puzzle, {}, {Distinct::trees}).trees.size() == expected);
  }
}

TEST_CASE("the quick test of two or three values agrees with the enumerator") {
  Random random(28);
  int reached = 0;
  for (int round = 0; round < scaled(300); ++round) {
    const Hand cards = random_hand(random, 2 + random.index(2));
    const Rational target = random_target(random, cards, {});
    INFO(show({cards, target}, {}));
    const bool expected = enumerated_values(cards, {}).contains(target);
    REQUIRE(can_reach(values_of(cards), target, {}) == expected);
    reached += expected ? 1 : 0;
  }
  REQUIRE((reached > 30 && reached < scaled(300)));
}
