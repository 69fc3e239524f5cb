#include "eval/rules/puzzle_text.hpp"
#include "tests/catch.hpp"
#include "verify/extract/calculations.hpp"
#include "verify/judge.hpp"

namespace make24 {
namespace {

using Texts = std::initializer_list<std::string>;

std::string found(std::string_view text, Extract mode = Extract::automatic) {
  return extract(text, mode).text;
}

Verdict verdict_on(std::string_view answer, std::string_view puzzle, const Rules& rules = {},
                   const JudgeOptions& options = {}) {
  return judge(answer, read_puzzle(puzzle, 24), rules, options).verdict;
}

TEST_CASE("each mode takes its last landmark and never falls back") {
  const std::string text =
      "<answer>1</answer><answer>x<answer>2</answer>\\boxed{3} \\boxed{{4}} \\boxed{x\n"
      "Answer: 5\nFinal answer is\n\n6\n<answer>7";
  CHECK(found(text, Extract::tag) == "2");
  CHECK(found(text, Extract::boxed) == "{4}");
  CHECK(found(text, Extract::marker) == "6");
  CHECK(found("**Final Answer:**\n\n<answer>4*6</answer>", Extract::marker) == "4*6");
  CHECK(found("\\boxed{1*1} Answer: 2*2") == "2*2");
  CHECK(found("Answer: 1*1\n2+3") == "1*1");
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
    CHECK(verdict_on(text, "4 6 1", {.use = Use::some}) == Verdict::correct);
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
                                "<answer>Answer: 4*6</answer>",
                                "\\boxed{\\mathbf{4*6}}",
                                "4*6<|im_end|></s>",
                                "The expression is 4*6",
                                "So, 4*6 ✓",
                                "- 4+6\n- 4*6\nThat took 2 tries.",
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
  CHECK(verdict_on("2<think></think>4", "24", {}, {Extract::whole}) == Verdict::syntax_error);
}

TEST_CASE("one mistyped line is judged as typed and a sentence is no answer") {
  for (const auto& text : Texts{"(1+2+3*4", "1 2", "4*6*", "*4*6", "log(4)*6", "4*6 5"}) {
    CAPTURE(text);
    const Judgement result = judge(text, {{4, 6}, 24}, {});
    CHECK(result.answer == text);
    CHECK(result.verdict == Verdict::syntax_error);
    CHECK(result.place);
  }
  for (const auto& text :
       Texts{"9**9**9", "９**９**９", "**9**9**9**", "9 ** 9 ** 9", "sqrt(4)*6"}) {
    CHECK(verdict_on(text, "9 9 9") == Verdict::forbidden_operator);
  }
  for (const auto& text : Texts{"hello", "I tried 3 times and failed", "4*6 = 24 is impossible"}) {
    CHECK(verdict_on(text, "4 6") == Verdict::no_answer);
  }
  CHECK(verdict_on("=4*6", "4 6") == Verdict::correct);
  CHECK(verdict_on("４*６*１", "4 6 1") == Verdict::correct);
  CHECK(verdict_on("- 1 + 25", "1 25") == Verdict::correct);
  CHECK(verdict_on("<answer>hello</answer>", "4 6") == Verdict::syntax_error);
}

bool claims_no_solution(std::string_view text) {
  return extract(text, Extract::automatic).claims_no_solution;
}

TEST_CASE("an answer before a loop of a few lines is found") {
  std::string loop;
  for (int line = 0; line < 500; ++line) loop += line % 97 == 0 ? "## Final\n" : "## The final\n";
  CHECK(extract("So 3*8\n" + loop + "## The", Extract::automatic).text == "3*8");
  CHECK(extract(loop + "48\n" + loop + "48\n- 3*8", Extract::automatic).text == "48 - 3*8");
  CHECK(extract(loop + "K+J\n" + loop, Extract::automatic).text == "K+J");
  CHECK(claims_no_solution(loop + "There is no solution.\n" + loop));
}

TEST_CASE("a claim of no solution is about the puzzle and holds no calculation") {
  for (const auto& text :
       Texts{"no solution", "No solutions found.", "NO_SOLUTION", "Impossible!", "None.", "无解",
             "这题没有解", "There is no valid expression for 1, 1, 1 and 1.", "unsolvable",
             "It is not possible to make 24 with +, -, * and /.", "It can’t be done"}) {
    CAPTURE(text);
    CHECK(claims_no_solution(text));
  }
  for (const auto& text : Texts{
           "no", "None of these is right", "no other solution", "not impossible", "piano solution",
           "It is not possible to divide by zero", "4 * 6 = 24 is not possible"}) {
    CAPTURE(text);
    CHECK_FALSE(claims_no_solution(text));
  }
}

/// What stood in `text` where the answer has `part`.
std::string source_of(std::string_view part, std::string_view text) {
  const Answer answer = extract(text, Extract::automatic);
  const auto begin = static_cast<std::uint32_t>(answer.text.rfind(part));
  const Span span{begin, begin + static_cast<std::uint32_t>(part.size())};
  return std::string(answer.origin.of(span).in(text));
}

TEST_CASE("every piece of an answer keeps its place") {
  const std::string_view text = "<think>6</think>So **4** times *six*, which equals \\boxed{25}.";
  CHECK(found(text) == "4 times 6 = 25");
  CHECK(source_of("4", text) == "4");
  CHECK(source_of("6", text) == "six");
  CHECK(source_of("=", text) == ", which equals");
  CHECK(source_of("25", text) == "25");
  CHECK(source_of("4 times 6", text) == "4** times *six");
  CHECK(source_of("* 6", "Hm.\nAnswer: 4 * 6") == "* 6");
  CHECK(source_of("25", "It is 4*6.\nAnswer: 25") == "25");
  CHECK(source_of("* 4 = 24", "1+5=6, then multiply by 4 to get 24") == "multiply by 4 to get 24");
}

TEST_CASE("a prompt may have opened the reasoning") {
  const auto after_open = [](std::string_view text) {
    return extract(text, Extract::automatic, Reasoning::open).text;
  };
  CHECK(after_open("4*6").empty());
  CHECK(after_open("hm <answer>4*6</answer> or").empty());
  CHECK(after_open("hm <answer>4*6</answer>") == "4*6");
  CHECK(after_open("hm</think>4*6") == "4*6");
}

TEST_CASE("a prompt that ends in an open mark is told from one that does not") {
  CHECK(open_reasoning_mark("Go.\nAssistant: <think>\n") == "<think>\n");
  CHECK(open_reasoning_mark("<|channel|>analysis<|message|>") == "<|channel|>analysis<|message|>");
  CHECK(open_reasoning_mark("<think>\n\n</think>\n").empty());
  CHECK(open_reasoning_mark("Work in <think> tags.").empty());
}

Judgement judged(std::string_view text, const JudgeOptions& options = {}) {
  return judge(text, {{4, 6}, 24}, {}, options);
}

TEST_CASE("a judgement says what chose its answer") {
  const auto found_by = [](std::string_view text) { return name_of(judged(text).found_by); };
  CHECK(found_by("<answer>4*6</answer>") == "tag");
  CHECK(found_by("It is <answer>4 × 6</answer>.") == "tag");
  CHECK(found_by("4*6 = \\boxed{24}") == "box");
  CHECK(found_by(R"({"answer": "4*6"})") == "key");
  CHECK(found_by("So the answer is 4*6.") == "marker");
  CHECK(found_by("Answer: 4+6. Wait, 4*6.") == "correction");
  CHECK(found_by("Try 4+6. Try 4*6.") == "last");
  CHECK(found_by("Hello.") == "nothing");
  CHECK(judged("4*6", {Extract::whole}).found_by == FoundBy::whole);
}

TEST_CASE("no answer has a reason") {
  const auto why = [](std::string_view text) {
    return std::get<fault::NoAnswer>(judged(text).fault.value()).why;
  };
  CHECK(why("<think>4*6") == Lack::unclosed_reasoning);
  CHECK(why("<think>4*6</think>") == Lack::empty_reply);
  CHECK(why("I tried 3 times and failed.") == Lack::no_arithmetic);
  CHECK(why("Answer: 4*6. No, that is wrong.") == Lack::taken_back);
}

TEST_CASE("an output is cut off if it stops in its reasoning or the caller says so") {
  CHECK(judged("<think>4*6").cut_off);
  CHECK(judged("4*6", {.reasoning = Reasoning::open}).cut_off);
  CHECK(judged("4*6", {.output = {.cut_off = true}}).cut_off);
  CHECK_FALSE(judged("<think>4*6<|im_end|>").cut_off);
  CHECK(
      judged("4*6", {.reasoning = Reasoning::open, .output = {.reasoning_apart = true}}).correct());

  const Judgement tagged = judged("<think>Easy. <answer>4*6</answer><|im_end|>");
  CHECK(tagged.correct());
  CHECK(tagged.unclosed_reasoning);
  CHECK_FALSE(tagged.cut_off);
}

TEST_CASE("the text ends at the first stop string") {
  const std::string_view text = "4*6 @@ Answer: 4+6 ## Answer: 4-6";
  CHECK(judged(text, {.stop = {"##"}}).answer == "4+6");
  CHECK(judged(text, {.stop = {"##", "", "@@"}}).answer == "4*6");
}

TEST_CASE("a judgement says whether its answer leaves arithmetic out") {
  for (const auto& text : Texts{"8/8=1 and 7 less that is 6 so 6x4=24", "7+3-2 = 8. Then triple it",
                                "4*6=24 because 13-9=4 and 10-4=6", "7-1=6\nAnswer: 6*4"}) {
    CAPTURE(text);
    CHECK(judged(text).partly_understood);
  }
  for (const auto& text : Texts{"my answer is 8+8+7+4", "To make 24: 8+8+7+4=24", "3x7+3",
                                "impossible", "8/8=1, 7+1=8, 8*4=24"}) {
    CAPTURE(text);
    CHECK_FALSE(judged(text).partly_understood);
  }
}

TEST_CASE("the calculations of a text come with their places") {
  const std::string_view text = "First **13 - 9 = 4**, then 10-4, which is 6. That leaves 2 cards.";
  const prose::Passage passage =
      prose::read_calculations(text, prose::span_between(0, text.size()), {});
  std::vector<std::string_view> places;
  for (const prose::Calculation& each : passage.calculations) {
    if (!each.is_number) places.push_back(passage.tokens.span_of(each.run).in(text));
  }
  CHECK(places == std::vector<std::string_view>{"13 - 9 = 4", "10-4, which is 6"});
}

TEST_CASE("the answer does not depend on how much prose comes before it") {
  for (const auto& ending :
       Texts{"(13-9)*(10-4)\n13-9=4\n10-4=6\n4*6=24", "3*8\nor\n<answer>4*6</answer>",
             "48 -\n\\boxed{4*6}", "4*6 = 24\nThat is all that I have.\nAnswer: 24"}) {
    std::string text = ending;
    for (int line = 0; line < 40; ++line) {
      text.insert(0, "Let me think.\n");
      CAPTURE(text);
      CHECK(found(text) == found(ending));
      CHECK(found(text + std::string(line * 8, '\n') + "\nBye.") == found(ending));
    }
  }
}

}  // namespace
}  // namespace make24
