// The sentences about the steps of an answer.

#include "api/wording/messages/catalogue.hpp"
#include "api/wording/trace_fields.hpp"

namespace make24 {

// clang-format off
constexpr Sentence kStepsSentences[] = {
    // ---- The steps of an answer
    {StepRemark::solvable, "step {0}: {1} leaves {2}; {3} can still be reached",
     "第 {0} 步：{1}，还剩 {2}；还能算出 {3}"},
    {StepRemark::solved, "step {0}: {1} leaves {2}, the target", "第 {0} 步：{1}，得到目标 {2}"},
    {StepRemark::dead_end, "step {0}: {1} leaves {2}; {3} cannot be reached",
     "第 {0} 步：{1}，还剩 {2}；已经算不出 {3}"},
    {StepRemark::undecided, "step {0}: {1} leaves {2}; whether {3} can be reached is undecided",
     "第 {0} 步：{1}，还剩 {2}；无法确定能否算出 {3}"},
    {StepRemark::refused, "step {0}: {1} is not legal: {2}", "第 {0} 步：{1} 不成立：{2}"},
    {StepRemark::bad_value, "the value {0:quote} is not a card or a number such as 7, -4, 8/3 or 2.5",
     "{0:quote} 不是一张牌，也不是 7、-4、8/3 或 2.5 这样的数"},
};
// clang-format on

Sentences steps_sentences() { return kStepsSentences; }

}  // namespace make24
