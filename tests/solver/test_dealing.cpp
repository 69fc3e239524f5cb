// The kinds of deal beyond the plain one.
#include <map>
#include <set>

#include "solver/puzzles/census.hpp"
#include "solver/puzzles/deal.hpp"
#include "solver/puzzles/difficulty.hpp"
#include "solver/puzzles/refusal.hpp"
#include "solver/strategy.hpp"
#include "support/text/input_error.hpp"
#include "tests/catch.hpp"
#include "tests/solver/random_games.hpp"
#include "verify/judge.hpp"

using namespace make24;
using namespace make24::testing;

namespace {

bool refuses(const Game& game, const DealOptions& options, PuzzleRefusal why) {
  try {
    deal(game, options);
  } catch (const InputError& error) {
    return error.message().kind() == why;
  }
  return false;
}

}  // namespace

TEST_CASE("expert puzzles are about the hardest twentieth") {
  const Deal all = deal({}, {.count = 1362, .unique = true}, {.threads = 2});
  const Deal expert =
      deal({}, {.count = 50, .level = Level::expert, .unique = true}, {.threads = 2});
  const auto least = std::ranges::min(expert.puzzles, {}, &DealtPuzzle::difficulty).difficulty;
  const auto as_hard = std::ranges::count_if(
      all.puzzles, [&](const DealtPuzzle& each) { return each.difficulty >= least; });
  CHECK((as_hard >= 1362 / 25 && as_hard <= 1362 / 15));
}

TEST_CASE("a hand has as many large tiles as were asked for") {
  const Game game = Game::countdown();
  for (std::size_t large = 0; large <= 4; ++large) {
    const Deal some = deal(game, {.count = 5, .rate = false, .large = large});
    REQUIRE(some.puzzles.size() == 5);
    for (const DealtPuzzle& dealt : some.puzzles) {
      const Hand& cards = dealt.puzzle.cards;
      CHECK((cards.size() == 6 && std::ranges::is_sorted(cards)));
      CHECK(
          std::cmp_equal(std::ranges::count_if(cards, [](Card card) { return card > 10; }), large));
    }
  }
  CHECK(refuses(game, {.large = 5}, PuzzleRefusal::too_few_large));
  CHECK(refuses(game, {.large = 7}, PuzzleRefusal::more_large_than_cards));
  CHECK(refuses({}, {.large = 1}, PuzzleRefusal::too_few_large));
  CHECK(refuses({.deck = Deck({{30, 40}})}, {.large = 3}, PuzzleRefusal::too_few_small));
  CHECK(refuses({.size = 2, .deck = Deck({{24, 26}})},
                {.count = 3, .want = Want::any, .unique = true, .large = 1},
                PuzzleRefusal::too_few_in_all));
}

TEST_CASE("faces are dealt and counted as what they are worth") {
  Game game{.rules = {.faces = 10}};
  CHECK(take_census(game, {}).hands == 715);
  CHECK(take_census(game, {}).total.solvable == 566);
  for (const DealtPuzzle& dealt : deal(game, {.count = 30}).puzzles)
    CHECK(dealt.puzzle.cards.back() <= 10);

  game.deck.set_copies(4);
  CHECK(game.as_dealt().deck.copies(10) == 16);
  CHECK(game.as_dealt().deck.copies(9) == 4);
  CHECK(Deck({{1, 13}}).with_faces(20).to_string() == "1-10,20");
  CHECK(Deck({{1, 14}}).with_faces(1).to_string() == "1-14");
}

TEST_CASE("a range of sizes deals each of them") {
  const Game game{.size = 3, .largest_size = 5};
  std::map<std::size_t, int> sizes;
  for (const DealtPuzzle& dealt :
       deal(game, {.count = 150, .want = Want::any, .rate = false}).puzzles)
    ++sizes[dealt.puzzle.cards.size()];
  REQUIRE(sizes.size() == 3);
  for (const std::size_t size : {3, 4, 5}) CHECK(sizes[size] > 30);
  CHECK_THROWS_AS(take_census(game, {}), InputError);
}

TEST_CASE("a dealt puzzle obeys limited steps, and is rated as solving rates it") {
  for (const Rules& rules : {Rules{}, Rules{.max_step = 24}, Rules{.values = Values::integer},
                             Rules{.values = Values::whole_or_zero, .keep_order = true}}) {
    for (const DealtPuzzle& dealt : deal({.rules = rules}, {.count = 20}).puzzles) {
      CHECK(judge(text_of(dealt.tree.value()), dealt.puzzle, rules).correct());
      CHECK(solve(dealt.puzzle, rules, {.first = true, .rate = true}).difficulty ==
            dealt.difficulty.value());
    }
  }
  CHECK_FALSE(solve({{1, 1, 1, 1}, 24}, {}, {.rate = true}).difficulty);
}

TEST_CASE("a target that is a card is one that the hand has left in the deck") {
  const Game game{.targets = TargetRange{1, 30},
                  .size = 2,
                  .deck = Deck({{1, 2, 2}, {7, 7, 3}, {24, 25, 1}, {30, 30, 1}}),
                  .target_is_card = true};
  std::set<std::string> expected;
  const Hand deck{1, 1, 2, 2, 7, 7, 7, 24, 25, 30};
  for (std::size_t a = 0; a < deck.size(); ++a) {
    for (std::size_t b = a + 1; b < deck.size(); ++b) {
      for (std::size_t c = 0; c < deck.size(); ++c) {
        if (c != a && c != b) expected.insert(print_puzzle({{deck[a], deck[b]}, deck[c].rank()}));
      }
    }
  }
  DealOptions all{.count = expected.size(), .want = Want::any, .unique = true};
  std::set<std::string> dealt;
  for (const DealtPuzzle& each : deal(game, all).puzzles) dealt.insert(print_puzzle(each.puzzle));
  CHECK(dealt == expected);
  ++all.count;
  CHECK(refuses(game, all, PuzzleRefusal::too_few_in_all));

  Game no_card_left = game;
  no_card_left.size = deck.size();
  CHECK(refuses(no_card_left, {}, PuzzleRefusal::deck_too_small));
}

TEST_CASE("batches hold the puzzles of the whole deal, within a little memory") {
  const Game game{.size = 3, .deck = Deck({{1, 8}})};
  const DealOptions options{.count = 20'000, .seed = 5, .rate = false, .solve = false};
  const std::vector<DealtPuzzle> whole = deal(game, {.count = 300, .seed = 5}).puzzles;
  std::vector<Puzzle> streamed;
  const Stop stop = deal_in_batches(game, options, {.memory = 1U << 20U}, [&](auto puzzles) {
    for (const DealtPuzzle& each : puzzles) streamed.push_back(each.puzzle);
  });
  CHECK(stop == Stop::none);
  REQUIRE(streamed.size() == options.count);
  streamed.resize(whole.size());
  CHECK(std::ranges::equal(whole, streamed, {}, &DealtPuzzle::puzzle));
}

TEST_CASE("the digits of a train come in every order") {
  Game game = Game::train();
  game.deck = Deck({{1, 3}});
  DealOptions all{.count = 80, .rate = false, .solve = false};
  all.want = Want::any;
  all.unique = true;
  all.exclude = {{{3, 1, 2, 1}, 10}};
  std::set<Hand> dealt;
  for (const DealtPuzzle& each : deal(game, all).puzzles) dealt.insert(each.puzzle.cards);
  CHECK(dealt.size() == 80);
  CHECK_FALSE(dealt.contains({3, 1, 2, 1}));
  all.count = 82;
  CHECK(refuses(game, all, PuzzleRefusal::too_few_in_all));
}

TEST_CASE("a large hand keeps the difficulty that links deal by, whichever engine solves it") {
  const auto rating = [](std::size_t last, int target, const Rules& rules) {
    return solve({one_to(last), target}, rules, {.first = true, .rate = true}).difficulty;
  };
  CHECK(rating(10, 24, {}) == 22.51);
  CHECK(rating(8, 7186, {}) == 44.06);

  OperatorSet sums;
  sums.insert(Operator::add);
  sums.insert(Operator::subtract);
  CHECK(rating(8, 24, {sums}) == 18.16);
  CHECK(rating(12, 24, {sums}) == 25.80);
  CHECK(rating(12, 24, {sums, Use::some}) == 6.63);
  CHECK(rating(8, 24, {.operators = sums, .extras = {Extra::sqrt}}) == 33.46);
}

TEST_CASE("a deal of three cards passes over no solvable puzzle") {
  for (const Values values : {Values::rational, Values::whole}) {
    const Game game{.rules = {.values = values},
                    .targets = TargetRange{-3, 12},
                    .size = 3,
                    .deck = Deck({{0, 6}})};
    const auto solvable = static_cast<std::size_t>(take_census(game, {}).total.solvable);
    DealOptions options{.count = solvable, .unique = true, .rate = false, .solve = false};
    CHECK(deal(game, options).puzzles.size() == solvable);
    ++options.count;
    CHECK(refuses(game, options, PuzzleRefusal::too_few_fit));
  }
}

TEST_CASE("a deal can be kept to one size, and to the puzzles that its caller accepts") {
  DealOptions options{.count = 40, .unique = true, .size = 3};
  const Deal all = deal(Game::tinyzero(), options);
  std::size_t offered = 0;
  options.count = 20;
  options.accept = [&](const Puzzle&) { return offered++ % 2 == 0; };
  const Deal half = deal(Game::tinyzero(), options, {.threads = 2});
  REQUIRE(half.puzzles.size() == 20);
  for (std::size_t at = 0; at < half.puzzles.size(); ++at) {
    CHECK(half.puzzles[at].puzzle == all.puzzles[2 * at].puzzle);
    CHECK(half.puzzles[at].puzzle.cards.size() == 3);
  }
}

TEST_CASE("six or seven cards keep their difficulty, whatever was rated before") {
  const std::vector<std::pair<Hand, double>> ratings{{{1, 2, 3, 4, 5, 6, 7}, 4.11},
                                                     {{2, 2, 3, 8, 8, 12, 13}, 3.65},
                                                     {{0, 1, 4, 4, 9, 10}, 5.48},
                                                     {{3, 5, 7, 11, 13, 13}, 8.95}};
  Budget budget({});
  Workspace workspace({}, budget);
  for (int round = 0; round < 2; ++round) {
    for (const auto& [cards, rating] : ratings) CHECK(difficulty({cards, 24}, workspace) == rating);
  }
}

TEST_CASE("a census in whole steps agrees with a search for each puzzle") {
  // Sums with a value up to 256 are marked in another way than those with a larger one.
  const Deck deck({{1, 2}, {7, 7}, {256, 257}});
  for (const Use use : {Use::all, Use::some}) {
    const Game game{.rules = {.use = use, .values = Values::whole},
                    .targets = TargetRange{30, 290},
                    .deck = deck};
    Budget budget({});
    Workspace workspace(game.rules, budget);
    std::size_t wrong = 0;
    const auto compare = [&](const Puzzle& puzzle, bool solvable) {
      wrong += solvable == is_solvable(puzzle.cards, puzzle.target, workspace) ? 0 : 1;
    };
    CHECK(take_census(game, {.each_puzzle = compare}).puzzles == 70 * 261);
    CHECK(wrong == 0);
  }
}
