#include "grammar/limits.hpp"
#include "tests/support/catch.hpp"
#include "verify/json.hpp"
#include "verify/judge.hpp"
#include "verify/puzzle_text.hpp"

namespace make24 {
namespace {

using Texts = std::initializer_list<std::string>;

/// `verdict: message`, and the place in angle brackets.
std::string said(std::string_view answer, std::string_view puzzle, const Rules& rules = {},
                 const JudgeOptions& options = {}) {
  const Judgement result = judge(answer, read_puzzle(puzzle, 24), rules, options);
  std::string text = std::string(name_of(result.verdict)) + ": " + result.message;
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

std::string found(std::string_view text, Extract mode = Extract::automatic) {
  return extract(text, mode).text;
}

TEST_CASE("the cards are counted") {
  CHECK(said("8/(3-8/3)", "3 3 8 8") == "correct: it makes 24");
  CHECK(said("8+8+8", "3 3 8 8") ==
        "wrong_cards: 8 is used 3 times, and the hand has 2; 3 and 3 are not used <8>");
  CHECK(said("4*6", "4 6 1") == "wrong_cards: 1 is not used");
  CHECK(said("2.5*6*4", "4 6") == "wrong_cards: 5/2 is not in the hand <2.5>");
  CHECK(verdict("4.5*6", "4 6") == Verdict::wrong_cards);
  CHECK(verdict("4*6+0.5", "4 6 0") == Verdict::wrong_cards);
  CHECK(verdict("4.0*6", "4 6") == Verdict::correct);
  CHECK(verdict("4*6", "4 6 1", {.use = Use::some}) == Verdict::correct);
  CHECK(verdict("4*6*1*1", "4 6 1", {.use = Use::some}) == Verdict::wrong_cards);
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

TEST_CASE("each mode takes its last landmark and never falls back") {
  const std::string text =
      "<answer>1</answer><answer>x<answer>2</answer>\\boxed{3} \\boxed{{4}} \\boxed{x\n"
      "Answer: 5\nFinal answer is\n\n6\n<answer>7";
  CHECK(found(text) == "2");
  CHECK(found(text, Extract::tag) == "2");
  CHECK(found(text, Extract::boxed) == "{4}");
  CHECK(found(text, Extract::marker) == "6");
  CHECK(found("\\boxed{1} Answer: 2") == "1");
  CHECK(found("Answer: 1\n2+3") == "1");
  CHECK(found("Answer: **1**\n2+3<eos>", Extract::whole) == "Answer: **1**\n2+3");
  for (const Extract mode : {Extract::tag, Extract::boxed, Extract::marker}) {
    CHECK(found("4*6", mode).empty());
  }
}

TEST_CASE("unusual spaces hide no answer and take no operator") {
  for (const auto& text :
       Texts{"4*6\\ ", "\\boxed{4*6\\ }", "$4*6 = 24\\ $", "Answer:\u00A0\n4*6",
             "答案：\n\u3000\u200B\n4*6", "4\\:*\\:6\\:*\\:1", "4\\,*6\\quad*1", "4\\; X 6"}) {
    CAPTURE(text);
    CHECK(verdict(text, "4 6 1", {.use = Use::some}) == Verdict::correct);
  }
}

TEST_CASE("an answer is unwrapped") {
  for (const auto& text : Texts{"**4*6**",
                                "*4*6*",
                                "__4*6__",
                                "`4*6`",
                                "\"4*6\"",
                                "'4*6'",
                                "“4*6”",
                                "$$4*6$$",
                                "\\[4*6\\]",
                                "```python\n4*6\n```",
                                "**Answer:** 4*6",
                                "**Answer**: 4*6",
                                "**Answer: 4*6**",
                                "答案：4*6。",
                                "FINAL ANSWER:\n\"\"\"\n4*6\n\"\"\"",
                                "<answer>\\boxed{4*6}</answer>",
                                "<ANSWER>4*6",
                                "\\boxed{1}<answer>4*6</answer>\\boxed{2}",
                                "<answer>Answer: 4*6</answer>",
                                "\\boxed{\\mathbf{4*6}}",
                                "4*6<|im_end|></s>",
                                "The expression is 4*6",
                                "So, 4*6 ✓",
                                "4+6\n- 4*6\nThat took 2 tries.",
                                "4+6\r\n4*6\r\n",
                                "4*6\n4+6 = 24 is not possible"}) {
    CAPTURE(text);
    CHECK(found(text) == "4*6");
  }
  CHECK(found("<answer>4 *\n6\n= 24</answer>") == "4 * 6 = 24");
  CHECK(found("4+6\nSorry. There is no solution.") == "There is no solution.");
}

TEST_CASE("reasoning is skipped whether or not its tags are balanced") {
  CHECK(found("<think>Answer: 1+1</think>4*6") == "4*6");
  CHECK(found("<answer>1+1</answer></think>4*6") == "4*6");
  CHECK(found("4*6<think><answer>1+1</answer>") == "4*6");
  CHECK(found("<think>4*6").empty());
  CHECK(found("4*6</think>").empty());
  CHECK(verdict("2<think></think>4", "24", {}, {Extract::whole}) == Verdict::syntax_error);
}

TEST_CASE("one mistyped line is judged as typed and a sentence is no answer") {
  for (const auto& text : Texts{"(1+2+3*4", "1 2", "4*6 foo", "4*6*", "*4*6", "log(4)*6", "8 : 4*6",
                                "1+1 or 4*6", "1. 4*6"}) {
    CAPTURE(text);
    const Judgement result = judge(text, {{4, 6}, 24}, {});
    CHECK(result.answer == text);
    CHECK(result.verdict == Verdict::syntax_error);
    CHECK(result.place);
  }
  for (const auto& text : Texts{"9**9**9", "９**９**９", "**9**9**9**", "9 **9** 9", "sqrt(4)*6"}) {
    CHECK(verdict(text, "9 9 9") == Verdict::forbidden_operator);
  }
  for (const auto& text : Texts{"hello", "I tried 3 times and failed", "4*6 = 24 is impossible"}) {
    CHECK(verdict(text, "4 6") == Verdict::no_answer);
  }
  CHECK(verdict("=4*6", "4 6") == Verdict::correct);
  CHECK(verdict("４*６*１", "4 6 1") == Verdict::correct);
  CHECK(verdict("- 1 + 25", "1 25") == Verdict::correct);
  CHECK(verdict("<answer>hello</answer>", "4 6") == Verdict::syntax_error);
}

TEST_CASE("a judgement as JSON") {
  const auto json = [](std::string_view answer) {
    std::string line;
    JsonObject(line).count("line", 1).judgement(judge(answer, {{1, 3}, 24}, {})).end();
    return line;
  };
  CHECK(
      json("(1)/-3") ==
      R"j({"line":1,"verdict":"wrong_value","correct":false,"answer":"(1)/-3","minimal":"1 / -3",)j"
      R"("value":"-1/3","message":"it makes -1/3, which is 73/3 less than 24"})");
  CHECK(json("") == R"({"line":1,"verdict":"no_answer","correct":false,"answer":"","minimal":null,)"
                    R"("value":null,"message":"there is no answer to judge"})");
}

TEST_CASE("JSON escapes a special character at any position") {
  using Escape = std::pair<std::string, std::string>;
  for (const Escape& escape :
       {Escape{"\"", "\\\""}, Escape{"\\", "\\\\"}, Escape{"\n", "\\n"}, Escape{"\x1b", "\\u001b"},
        Escape{"\x7f", "\\u007f"}, Escape{"\xff", "\\ufffd"}, Escape{"\xe2\x80\xa8", "\\u2028"},
        Escape{"×", "×"}}) {
    for (std::size_t before = 0; before < 50; ++before) {
      for (const std::size_t after : {0, 1, 15, 16, 17, 40}) {
        std::string json;
        append_json_string(json, std::string(before, 'a') + escape.first + std::string(after, 'b'));
        REQUIRE(json ==
                '"' + std::string(before, 'a') + escape.second + std::string(after, 'b') + '"');
      }
    }
  }
}

}  // namespace
}  // namespace make24
