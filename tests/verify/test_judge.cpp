#include "api/wording/explain.hpp"
#include "api/wording/say.hpp"
#include "eval/rules/puzzle_text.hpp"
#include "grammar/limits.hpp"
#include "tests/catch.hpp"
#include "verify/judge.hpp"

namespace make24 {
namespace {

using Texts = std::initializer_list<std::string>;

/// `verdict: message`, and the place in angle brackets.
std::string said(std::string_view answer, std::string_view puzzle, const Rules& rules = {},
                 const JudgeOptions& options = {}) {
  const Judgement result = judge(answer, read_puzzle(puzzle, 24), rules, options);
  std::string text = std::string(name_of(result.verdict)) + ": " + say(explain(result));
  if (result.place) text += " <" + std::string(result.place->in(result.answer)) + '>';
  return text;
}

Verdict verdict(std::string_view answer, std::string_view puzzle, const Rules& rules = {},
                const JudgeOptions& options = {}) {
  return judge(answer, read_puzzle(puzzle, 24), rules, options).verdict;
}

Rules only(std::initializer_list<Operator> operators) {
  Rules rules{.operators = {}};
  for (const Operator op : operators) rules.operators.insert(op);
  return rules;
}

TEST_CASE("the cards are counted") {
  CHECK(said("8/(3-8/3)", "3 3 8 8") == "correct: it makes 24");
  CHECK(said("8+8+8", "3 3 8 8") ==
        "wrong_cards: 8 is used 3 times, and the hand has 2; 3 and 3 are not used <8>");
  CHECK(said("4*6", "4 6 1") == "wrong_cards: 1 is not used");
  CHECK(said("2.5*6*4", "4 6") == "wrong_cards: 2.5 is not in the hand <2.5>");
  CHECK(verdict("4.5*6", "4 6") == Verdict::wrong_cards);
  CHECK(verdict("4*6+0.5", "4 6 0") == Verdict::wrong_cards);
  CHECK(verdict("4.0*6", "4 6") == Verdict::correct);
  CHECK(verdict("4*6", "4 6 1", {.use = Use::some}) == Verdict::correct);
  CHECK(verdict("4*6*1*1", "4 6 1", {.use = Use::some}) == Verdict::wrong_cards);
}

TEST_CASE("a message names the cause in the writer's spelling") {
  CHECK(said(".4*60", "4 60") ==
        "wrong_cards: .4 is not in the hand; 4 is not used; --allow point lets cards make such a "
        "number <.4>");
  CHECK(said("2⅔*9", "8 3 9") == "wrong_cards: 2⅔ is not in the hand <2⅔>");
  CHECK(said("8/3=2.667; 3-2.667=0.333", "3 3 8") ==
        "false_claim: step 1: 2.667 is only a rounded value of 8/3: keep the exact fraction 8/3 "
        "<2.667>");
  CHECK(said("8/3=2; 3-2=1", "3 3 8") == "false_claim: step 1: 8/3 is not 2 <2>");
  CHECK(said("4+6 or 4*6", "4 6")
            .starts_with("wrong_value: every answer that is given must be right"));
  CHECK(said("Cannot make 12", "1 1") ==
        "no_answer: it says that 12 cannot be made, but the target is 24 <12>");
}

TEST_CASE("cards that keep their order") {
  const Rules some{.use = Use::some, .keep_order = true};
  CHECK(said("6*4", "4 6", {.keep_order = true}) ==
        "wrong_cards: the cards must stay in the order 4 6 <4>");
  CHECK(verdict("6*4", "4 6 1 4", some) == Verdict::correct);
  CHECK(verdict("2*2*6", "2 6 2", some) == Verdict::wrong_cards);
}

TEST_CASE("values are exact") {
  CHECK(said("4+6", "4 6") == "wrong_value: it makes 10, which is 14 less than 24");
  CHECK(said("49/2", "49 2") == "wrong_value: it makes 49/2, which is 1/2 more than 24");
  CHECK(verdict("1-25", "1 25") == Verdict::wrong_value);
  CHECK(verdict("1-25", "1 25 -> -24") == Verdict::correct);
  CHECK(verdict("1000000000000000000/999999999999999999",
                "1000000000000000000 999999999999999999 -> 1") == Verdict::wrong_value);
}

TEST_CASE("the first verdict that applies is given") {
  const Rules whole{.values = Values::whole};
  CHECK(verdict(std::string(300, '('), "1") == Verdict::too_large);
  CHECK(verdict(std::string(kMaxRowBytes + 1, ' '), "1") == Verdict::too_large);
  CHECK(verdict(" \n", "1") == Verdict::no_answer);
  CHECK(verdict("2^3 4", "1") == Verdict::syntax_error);
  CHECK(said("2*3", "1", only({Operator::add})) ==
        "forbidden_operator: multiplication is not allowed; the operators are + <*>");
  CHECK(verdict("1/0", "1 2") == Verdict::wrong_cards);
  CHECK(said("1/2/(3-3)", "1 2 3 3", whole) ==
        "division_by_zero: division by zero: 3 - 3 is 0 </>");
  CHECK(said("1/2 = 7", "1 2", whole) ==
        "forbidden_step: 1 / 2 is 1/2, and every step must give a whole number above 0 </>");
  CHECK(verdict("1-2+25", "1 2 25", {.values = Values::nonnegative}) == Verdict::forbidden_step);
  CHECK(verdict("1+2 = 7", "1 2") == Verdict::wrong_value);
}

#ifdef NDEBUG  // too slow without the optimiser
TEST_CASE("a text of the largest size is judged") {
  CHECK(verdict(std::string(kMaxRowBytes - 3, ' ') + "4*6", "4 6") == Verdict::correct);
}
#endif

TEST_CASE("the judge forbids each extended operator by name wherever it stands") {
  CHECK(said("√4*2^3", "2 3 4") ==
        "forbidden_operator: '√' at column 1 is a root, which is not allowed; --allow sqrt admits "
        "it <√>");
  for (const auto& text :
       Texts{"2^3", "2³", "3//2", "3%2", "3!*2", "∛2*3", "2*3 = 3!", "2*3=6; 6^1"}) {
    CAPTURE(text);
    const Judgement result = judge(text, {{2, 3}, 6}, {});
    CHECK(result.verdict == Verdict::forbidden_operator);
    CHECK(result.tree.empty());
  }
}

TEST_CASE("the minimal form of a right answer is right") {
  const auto minimal = [](std::string_view text, std::string_view cards, const Rules& rules) {
    const Puzzle puzzle = read_puzzle(cards, 0);
    std::string form = judge(text, puzzle, rules).minimal();
    CHECK(judge(form, puzzle, rules).correct());
    return form;
  };
  const Rules whole{.values = Values::whole, .keep_order = true};
  CHECK(minimal("0+(0+3)", "0 0 3 -> 3", whole) == "0 + (0 + 3)");
  CHECK(minimal("0+3=3; 0+3=3", "0 0 3 -> 3", whole) == "0 + (0 + 3)");
  CHECK(minimal("3+(0+(0+3))", "3 0 0 3 -> 6", whole) == "3 + 0 + 0 + 3");
  CHECK(minimal("-(2*(3-3))", "2 3 3", {.values = Values::nonnegative}) == "-(2 * (3 - 3))");
}

TEST_CASE("a leading minus is allowed only where it cannot make a hand solvable") {
  CHECK(verdict("-1+25", "1 25") == Verdict::correct);
  CHECK(verdict("-1+1", "1 1 -> 0") == Verdict::correct);
  CHECK(verdict("-4*6", "4 6 -> -24") == Verdict::forbidden_operator);
  for (const Rules& rules :
       {Rules{.negation = false}, Rules{.keep_order = true}, only({Operator::add})}) {
    CHECK(verdict("-1+25", "1 25", rules) == Verdict::forbidden_operator);
  }
}

TEST_CASE("the longest side of an equation is judged and the others must equal it") {
  for (const auto& text : Texts{"1*2*3*4 = 24", "24 = 1*2*3*4", "1*2*3*4 = 6*4 = 24",
                                "6+6+6+6 = 1*2*3*4", "1*2*3*4 = 6+6+6+6"}) {
    CHECK(said(text, "1 2 3 4") == "correct: it makes 24");
  }
  CHECK(verdict("1*2*3*4 = 6+6+6+5+1", "1 2 3 4") == Verdict::wrong_cards);
  CHECK(verdict("1+2+3+4 = 1*2*3*4", "1 2 3 4") == Verdict::wrong_value);
  for (const auto& text : Texts{"4*6 = 25", "25 = 4*6", "4*6 = 25 = 24", "4*6 = 24 = 1/0"}) {
    CHECK(verdict(text, "4 6") == Verdict::false_claim);
    CHECK(verdict(text, "4 6", {}, {.ignore_claims = true}) == Verdict::correct);
  }
}

TEST_CASE("the solver decides a claim of no solution within its bounds") {
  CHECK(verdict("no solution", "1 1 1 1") == Verdict::correct);
  CHECK(verdict("no solution", "1 5 5 5") == Verdict::gave_up);
  CHECK(verdict("no solution", "1 5 5 5", {.values = Values::whole}) == Verdict::correct);
  const std::string_view hard = "1 2 3 4 5 6 7 8 -> 7187";
  CHECK(verdict("none", hard) == Verdict::correct);
  CHECK(verdict("none", hard, {}, {.search = {.effort = 1}}) == Verdict::undecided);
  const Hook interrupt = [](const Progress&) { return Stop::interrupted; };
  CHECK(verdict("none", hard, {}, {.search = {.hook = interrupt}}) == Verdict::undecided);
}

}  // namespace
}  // namespace make24
