#include "verify/judge.hpp"

#include "ast/source_text.hpp"
#include "verify/judge_equation.hpp"

namespace make24 {

Judgement judge(std::string_view text, const Puzzle& puzzle, const Rules& rules,
                const JudgeOptions& options) {
  Judgement judgement{.answer = std::string(trim(text))};
  if (judgement.answer.empty()) {
    judgement.decide(Verdict::no_answer, "there is no answer to judge");
  } else {
    judge_equation(judgement, puzzle, rules, options.ignore_claims);
  }
  return judgement;
}

}  // namespace make24
