// However an answer is dressed, a wrong one stays wrong and a right one stays right.
#include "support/work/random.hpp"
#include "tests/catch.hpp"
#include "verify/extract/templates.hpp"
#include "verify/judge.hpp"

namespace make24 {
namespace {

/// `@` stands for what is dressed, and `#` for a right answer that must not count.
using Dress = std::vector<std::string>;

const Dress kWrappers{"@",
                      "**@**",
                      "`@`",
                      "$@$",
                      "\\(@\\)",
                      "\"@\"",
                      "\\boxed{@}",
                      "\\mathbf{@}",
                      "$$\n@\n$$",
                      "```\n@\n```",
                      "<b>@</b>",
                      "\\fbox{@}",
                      "<answer>@</answer>"};
const Dress kLeadIns{"@",
                     "Answer: @",
                     "So @",
                     "The expression is @",
                     "I think @",
                     "答案：@",
                     "所以，@",
                     "## Final answer\n\n@",
                     "Cards: 3 3 8 8\n@",
                     "# is wrong.\n@",
                     "Not #, but @",
                     "~~#~~ @"};
const Dress kRemarks{"@",
                     "@.",
                     "@ 🎉",
                     "@ (each card once)",
                     "@, as required.",
                     "@\nThat took 3 tries.",
                     "@\nCheck: 3 * 8 = 24",
                     "@\n\nThis is impossible without fractions.",
                     "@, not #",
                     "@\nNo other solution exists.",
                     "@。正好用完四张牌。"};

Dress reasoning_and_turns() {
  Dress all{"@", "@\nUser: Again.\nAssistant: #"};
  for (const auto& [open, close] : prose::kReasoningMarks) {
    const std::string thought = std::string(open) + "<answer>#</answer>";
    all.push_back(thought + std::string(close) + "@");
    if (!open.empty()) all.push_back("@\n" + thought);
  }
  for (const std::string_view end : prose::kEndsOfTurn) {
    all.push_back("@" + std::string(end) + "<answer>#</answer>");
  }
  for (const std::string_view end : prose::kEndsOfText) {
    all.push_back("@" + std::string(end) + "Assistant: <answer>#</answer>");
  }
  return all;
}

std::string dressed(std::string text, Random& random) {
  static const Dress outermost = reasoning_and_turns();
  for (const Dress* layer : {&kWrappers, &kLeadIns, &kRemarks, &outermost}) {
    const std::string& dress = (*layer)[random.below(layer->size())];
    std::string whole;
    for (std::size_t at = 0; at < dress.size(); ++at) {
      const bool is_decoy = dress[at] == '#' && dress.find("##") == std::string::npos;
      whole += dress[at] == '@' ? text : is_decoy ? "8/(3-(8/3))" : std::string(1, dress[at]);
    }
    text = std::move(whole);
  }
  return text;
}

const Puzzle kHand{{3, 3, 8, 8}, 24};

TEST_CASE("no wrapper or remark or reasoning mark makes a wrong answer right") {
  Random random(11);
  for (const std::string wrong :
       {"3+3+8+8", "3*8", "Answer: 24", "8/(3-8/3) + 1", "48 - 8/(3-8/3)", "2 : 8/(3-8/3)",
        "8/(3-8/3) = 25", "8/(3-8/3), plus 1", "twice 8/(3-8/3)", "8/(3-8/3)!", "8/3-8/3 = 24",
        "5 8/(3-8/3)", "8/3=2.67; 3-2.67=0.33; 8/0.33=24", "3+3+8+8 or 8/(3-8/3)", "no solution"}) {
    for (int round = 0; round < 100; ++round) {
      const std::string text = dressed(wrong, random);
      CAPTURE(text);
      for (const Extract mode :
           {Extract::automatic, Extract::tag, Extract::boxed, Extract::marker}) {
        CHECK_FALSE(judge(text, kHand, {}, {mode}).correct());
      }
    }
  }
}

TEST_CASE("nor does one make a right answer wrong") {
  Random random(12);
  for (const std::string right : {"8/(3-8/3)", "8 ÷ (3 − 8 ÷ 3) = 24", "\\frac{8}{3-\\frac{8}{3}}",
                                  "8/3=8/3, 3-8/3=1/3, 8/(1/3)=24"}) {
    for (int round = 0; round < 250; ++round) {
      const std::string text = dressed(right, random);
      CAPTURE(text);
      CHECK(judge(text, kHand, {}).correct());
    }
  }
}

}  // namespace
}  // namespace make24
