#include <set>

#include "api/wording/explain.hpp"
#include "api/wording/say.hpp"
#include "api/wording/solution_text.hpp"
#include "ast/print.hpp"
#include "eval/print_step.hpp"
#include "eval/rules/puzzle_text.hpp"
#include "solver/solve.hpp"
#include "support/text/ascii.hpp"
#include "tests/catch.hpp"
#include "tests/solver/random_games.hpp"
#include "verify/judge.hpp"
#include "verify/position.hpp"
#include "verify/review.hpp"

namespace make24 {
namespace {

constexpr Rules kInOrder{.keep_order = true};
constexpr Rules kSomeInOrder{.use = Use::some, .keep_order = true};

/// The composed expression if the steps are correct, and otherwise the verdict.
std::string outcome(std::string_view steps, std::string_view puzzle, const Rules& rules = {},
                    const JudgeOptions& options = {}) {
  const Judgement result = judge(steps, read_puzzle(puzzle, 24), rules, options);
  return result.correct() ? print(result.tree) : std::string(name_of(result.verdict));
}

TEST_CASE("a table changes only with a legal step and a copy is unaffected") {
  Position table({{4, 9, 10, 13}, 24}, {});
  const Position start = table;
  CHECK(table.result().verdict == Verdict::no_answer);
  CHECK(table.apply("10 - 4 = 6").value == 6);
  CHECK(table.to_string() == "6 9 13");
  CHECK(print(table.arrangements().front().front().tree) == "10 - 4");
  CHECK(say(explain(table.apply("10 - 9"))) == "10 is not on the table, which has 6 9 13");
  CHECK(table.apply("9 + 9").verdict == Verdict::wrong_cards);
  CHECK(say(explain(table.apply("13 - 9 = 3"))) == "13 - 9 is 4, not 3");
  CHECK(table.apply("-9").verdict == Verdict::syntax_error);
  CHECK(table.to_string() == "6 9 13");
  CHECK(say(explain(table.result())) == "the steps leave 6 9 13, and all must be used");
  CHECK(table.apply("(13 - 9) * 6").correct());
  CHECK(table.result().correct());
  CHECK(start.to_string() == "4 9 10 13");
}

TEST_CASE("a list of steps is composed however it is laid out") {
  for (const std::string_view steps :
       {"10 - 4 = 6 (left: 6 9 13)\n13 - 9 = 4 (left: 4 6)\n6 * 4 = 24 (left: 24)\n",
        "10-4; 13-9; 6*4", "6 = 10-4；4 = 13-9；24 = 6*4", "10-4=6\n\n6*(13-9)=24",
        "Steps:\n1. 10-4=6\n2. 13-9=4\n3. **6*4=24**\nDone.", "10-4=6\n13-9=4\n6*4",
        "Step 1: 10-4=6; Step 2: 13-9=4; Step 3: 6*4=24", "Answer:\n10-4=6\n13-9=4\n6*4=24\nBye",
        "<answer>\n10-4=6\n13-9=4\n6*4=24\n</answer>"}) {
    CAPTURE(steps);
    CHECK(outcome(steps, "4 9 10 13") == "(10 - 4) * (13 - 9)");
  }
  CHECK(outcome("1*4=4\n4*6=24", "1 4 6", {}, {Extract::whole}) == "1 * 4 * 6");
  CHECK(outcome("So:\n1*4=4\n4*6=24", "1 4 6", {}, {Extract::whole}) == "syntax_error");
}

TEST_CASE("a summary or another guess is not a step") {
  CHECK(outcome("10-4=6\n13-9=4\n6*4=24\n(13-9)*(10-4)=24", "4 9 10 13") == "(13 - 9) * (10 - 4)");
  CHECK(outcome("1+2+3+4=10\n1*2*3*4=24", "1 2 3 4") == "1 * 2 * 3 * 4");
  CHECK(outcome("1*2*3*4=24\n1+2+3+4=10", "1 2 3 4") == "wrong_value");
}

TEST_CASE("an operand may be a fraction or a decimal or negative") {
  CHECK(outcome("8/3 = 8/3\n3 - 8/3 = 1/3\n8 / (1/3) = 24", "3 3 8 8") == "8 / (3 - 8 / 3)");
  CHECK(outcome("8/3; 3 - 8/3; 8 / 1/3", "3 3 8 8") == "8 / (3 - 8 / 3)");
  CHECK(outcome("1/5 = 0.2; 5 - 0.2 = 4.8; 5*24/5", "1 5 5 5") == "5 * (5 - 1 / 5)");
  CHECK(outcome("1-5 = -4; 2-8 = -6; -4 * (-6)", "1 5 2 8", kInOrder) == "(1 - 5) * (2 - 8)");
  CHECK(outcome("1-5 = -4\n-4 * (2-8) = 24", "1 5 2 8") == "(1 - 5) * (2 - 8)");
  CHECK(outcome("8/3; 3 - 8/3; 8/1/3", "3 3 8 8") == "wrong_cards");
  CHECK(outcome("8/3; 3 - 8/3; (8 / 1)/3", "3 3 8 8") == "wrong_cards");
  CHECK(outcome("1+2; 6/2 * 8", "1 2 8") == "wrong_cards");
  CHECK(outcome("8/3 = 2.67; 3 - 2.67", "3 3 8 8") == "false_claim");
}

TEST_CASE("the first step that fails gives the verdict and the place") {
  const Judgement result = judge("10-4=6; 13-9=3; 3*6=24", {{4, 9, 10, 13}, 24}, {});
  CHECK(result.verdict == Verdict::false_claim);
  CHECK(say(explain(result)) == "step 2: 13-9 is 4, not 3");
  CHECK(result.place == Span{13, 14});
  CHECK(outcome("1*4=5; 4*6", "1 4 6", {}, {.ignore_claims = true}) == "1 * 4 * 6");
  CHECK(outcome("1*4=4; 4*6=24; 24*1", "1 4 6") == "wrong_cards");
  CHECK(outcome("1*4=4; 4*6=24", "1 1 4 6") == "wrong_cards");
  CHECK(outcome("1*4=4; 4+6=10", "1 4 6") == "wrong_value");
  CHECK(outcome("1-1=0; 4/0", "1 1 4") == "division_by_zero");
  CHECK(outcome("1/4; 6 / (1/4)", "1 4 6", {.values = Values::whole}) == "forbidden_step");
  CHECK(outcome("-1+5; 4*6", "1 5 6", {.negation = false}) == "forbidden_operator");
  CHECK(outcome("1+; 4*6", "1 4 6") == "syntax_error");
}

std::vector<ReviewedStep> steps_of(std::string_view text, const Puzzle& puzzle,
                                   const Rules& rules) {
  return review(judge(text, puzzle, rules), text, puzzle, rules).steps;
}

TEST_CASE("a trace keeps each result and its place in the original text") {
  const std::string text = "<think>hm</think>Steps:\n1. 10-4=6\n2. **13-9=3**\n3. 3*6=18";
  const std::vector<ReviewedStep> steps = steps_of(text, {{4, 9, 10, 13}, 24}, {});
  REQUIRE(steps.size() == 2);
  CHECK(steps[0].text == "10-4=6");
  CHECK(steps[0].left == std::vector<Rational>{6, 9, 13});
  CHECK(steps[1].text == "13-9=3");
  CHECK(steps[1].refusal.value().verdict == Verdict::false_claim);
}

TEST_CASE("a trace reads the cards as the judge did") {
  constexpr Rules kWithPoint{.extras = Extras{Extra::point}};
  for (const auto& [answer, cards, rules] :
       {std::tuple{"1 / 2 + (1/2)", "1 2 1/2 -> 1", Rules{}},
        std::tuple{"6 / 1/4 + (1/4)", "6 1 4 1/4 -> 7/4", Rules{}},
        std::tuple{"2 * ((1/2) / 1 - 2)", "2 1/2 1 2 -> -3", kInOrder},
        std::tuple{"-(-2) / (1/2) - 2", "-2 1/2 2 -> 2", Rules{.extras = Extras{Extra::negation}}},
        std::tuple{"0.0 + 1", "0 1 0 -> 1", kWithPoint}}) {
    CAPTURE(answer);
    const Puzzle puzzle = read_puzzle(cards, 24);
    const std::vector<ReviewedStep> steps = steps_of(answer, puzzle, rules);
    REQUIRE_FALSE(steps.empty());
    CHECK_FALSE(steps.back().refusal);
    CHECK(steps.back().left == std::vector{puzzle.target});
  }
}

TEST_CASE("a number in an expression is a card and never an earlier result") {
  const std::vector<ReviewedStep> steps = steps_of("(12-5)+(20-7)", {{12, 5, 20}, 24}, {});
  REQUIRE(steps.size() == 2);
  CHECK(steps[1].text == "20-7");
  CHECK(say(explain(steps[1].refusal.value())) == "7 is not in the hand");
  CHECK(steps[1].left == std::vector<Rational>{7, 20});

  // The exponent is the card 2, and not the 2 that has a minus sign in it.
  constexpr Rules kPowers{.extras = Extras{Extra::power}};
  CHECK_FALSE(steps_of("(-1+3)+3^2", {{1, 3, 3, 2}, 11}, kPowers).back().refusal);
  CHECK(steps_of("2⅔*9", {{2, 2, 3, 9}, 1}, {}).front().refusal);
}

/// Of `cards` in their order, but now and then with another small number.
Tree careless_expression(Random& random, std::span<const Card> cards, const Rules& rules) {
  Tree tree(random.below(6) == 0 ? Card(random.below(6)) : cards.front());
  if (cards.size() > 1) {
    const std::size_t split = 1 + random.index(cards.size() - 1);
    const Operator op = rules.allows(Extra::power) && random.below(3) == 0
                            ? Operator::power
                            : kBasicOperators[random.index(kBasicOperators.size())].op;
    tree = careless_expression(random, cards.first(split), rules);
    tree = Tree(tree, op, careless_expression(random, cards.subspan(split), rules));
  }
  if (random.below(10) == 0) tree.push_operation(Operator::negate);
  return tree;
}

/// Whether the hand has a card for each number that stands in one of `steps`, which lie in `text`.
bool has_cards_for(Hand hand, std::string_view text, std::span<const ReviewedStep> steps) {
  for (const char& digit : text) {
    const auto holds_it = [&](const ReviewedStep& step) {
      return &digit >= step.text.data() && &digit < step.text.data() + step.text.size();
    };
    if (!is_digit(digit) || std::ranges::none_of(steps, holds_it)) continue;
    const auto card = std::ranges::find(hand, Card(digit - '0'));
    if (card == hand.end()) return false;
    hand.erase(card);
  }
  return true;
}

TEST_CASE("a trace and the judge agree on where an expression first fails") {
  Random random(23);
  std::set<Verdict> seen;
  for (int round = 0; round < testing::scaled(3000); ++round) {
    Rules rules = round % 2 == 0 ? Rules{} : testing::random_step_rules(random);
    if (round % 3 == 0) rules.extras.insert(Extra::power);
    Puzzle puzzle{Hand(3 + random.below(2)), random.below(6)};
    for (Card& card : puzzle.cards) card = random.below(6);
    const std::string text = testing::text_of(careless_expression(random, puzzle.cards, rules));
    CAPTURE(testing::show(puzzle, rules), text);
    const Judgement whole = judge(text, puzzle, rules);
    const std::vector<ReviewedStep> steps = steps_of(text, puzzle, rules);
    REQUIRE_FALSE(steps.empty());
    const std::optional<Judgement>& refusal = steps.back().refusal;
    REQUIRE(refusal.has_value() == (whole.verdict < Verdict::wrong_value));

    Rules unfinished = rules;
    unfinished.use = Use::some;
    const auto legal = std::span(steps).first(steps.size() - (refusal ? 1 : 0));
    REQUIRE(has_cards_for(puzzle.cards, text, legal));
    for (const ReviewedStep& step : legal)
      REQUIRE(judge(step.text, puzzle, unfinished).verdict >= Verdict::wrong_value);
    if (!refusal) continue;

    // Of several faults, the judge names the gravest, and the trace the earliest.
    REQUIRE(whole.verdict <= refusal->verdict);
    const bool lacks_card = rules.keep_order || !has_cards_for(puzzle.cards, text, steps);
    if (refusal->verdict != Verdict::wrong_cards || !lacks_card)
      REQUIRE(judge(steps.back().text, puzzle, unfinished).verdict == refusal->verdict);
    seen.insert(refusal->verdict);
  }
  CHECK(seen.size() == 4);
}

TEST_CASE("a trace and the judge agree on where a list first fails") {
  Random random(24);
  std::size_t failures = 0;
  for (int round = 0; round < testing::scaled(1000); ++round) {
    const Rules rules = round % 2 == 0 ? Rules{} : testing::random_step_rules(random);
    Puzzle puzzle{Hand(4), random.below(6)};
    for (Card& card : puzzle.cards) card = random.below(6);
    std::string text;
    for (const Step& step : list_steps(careless_expression(random, puzzle.cards, rules)))
      text += print_step(step) + (random.below(10) == 0 ? "1\n" : "\n");
    CAPTURE(testing::show(puzzle, rules), text);
    const Judgement whole = judge(text, puzzle, rules);
    if (whole.step == 0) continue;
    const std::vector<ReviewedStep> steps = steps_of(text, puzzle, rules);
    REQUIRE(steps.size() == whole.step);
    REQUIRE(steps.back().refusal.value().verdict == whole.verdict);
    ++failures;
  }
  CHECK(failures > 200);
}

TEST_CASE("a trace takes every equals sign") {
  for (const char* text : {"4+5=9\n2+7=9", "4+5＝9\n2+7＝9"})
    CHECK(steps_of(text, {{4, 5, 2, 7}, 18}, {}).size() == 2);
}

TEST_CASE("later steps decide which of two equal values a step took") {
  CHECK(outcome("2+3=5; 2*3=6; 6-5=1", "2 3 2 3 -> 1", kInOrder) == "2 * 3 - (2 + 3)");
  CHECK(outcome("2+3=5; 2*3=6; 5-6=-1", "2 3 2 3 -> -1", kInOrder) == "2 + 3 - 2 * 3");
  CHECK(say(explain(Position({{1, 6, 3}, 24}, kInOrder).apply("1+3"))) ==
        "a step takes neighbours in the order 1 6 3");
  CHECK(outcome("1+3=4; 4*6=24", "1 6 3", kInOrder) == "wrong_cards");
  CHECK(outcome("1+3=4; 4*6=24", "1 3 9 6 -> 24", kInOrder) == "wrong_cards");
  CHECK(outcome("1+3=4; 4*6=24", "1 9 3 6", kSomeInOrder) == "(1 + 3) * 6");
  CHECK(outcome("1+3=4; 6*4=24", "1 6 1 3", kSomeInOrder) == "6 * (1 + 3)");
  CHECK(outcome("1+3=4; 4*6=24", "1 6 3", kSomeInOrder) == "wrong_cards");
  CHECK(outcome("1+3=4; 4*6=24", "4 1 3 6", {.use = Use::some}) == "(1 + 3) * 6");
}

TEST_CASE("steps that fit in too many ways are undecided and never wrong") {
  Position table({Hand(64, 1), 24}, kInOrder);
  Verdict last = Verdict::correct;
  for (int i = 0; i < 8; ++i) REQUIRE(table.apply("1+1").correct());
  for (int i = 0; i < 24 && last == Verdict::correct; ++i) last = table.apply("1+1+2+1").verdict;
  CHECK(last == Verdict::undecided);
}

TEST_CASE("the working of every solution is correct under the same rules") {
  Random random(4);
  std::size_t lists = 0;
  for (const Rules& rules : testing::varied_rules()) {
    const Puzzle puzzle = testing::random_puzzle(random, 4, rules);
    for (const std::string& solution :
         print_solutions(solve(puzzle, rules, {Distinct::trees, false, 4}).trees, {})) {
      std::string working;
      for (const Step& step : list_steps(judge(solution, puzzle, rules).tree)) {
        working += print_step(step) + ";";
      }
      if (working.size() == working.find(';') + 1) continue;
      CAPTURE(testing::show(puzzle, rules), working);
      REQUIRE(judge(working, puzzle, rules).verdict == Verdict::correct);
      ++lists;
    }
  }
  CHECK(lists > 100);
}

}  // namespace
}  // namespace make24
