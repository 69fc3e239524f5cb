#include "api/wording/explain.hpp"
#include "api/wording/say.hpp"
#include "api/wording/solution_text.hpp"
#include "ast/print.hpp"
#include "eval/print_step.hpp"
#include "eval/rules/puzzle_text.hpp"
#include "solver/solve.hpp"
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
