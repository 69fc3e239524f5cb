// The sentences about steps: those of an answer, of a worked search and of an episode.

#include "api/episode.hpp"
#include "api/search.hpp"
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

    // ---- A worked search
    {WritingRemark::too_long, "the search of {0} is longer than the 16 MiB that the judge reads; give a smaller {--budget}",
     "{0} 的搜索过程超过了判定所能读取的 16 MiB；请减小 {--budget}"},
    {WritingRemark::unused_with_direct, "{0:option:and} {0?has|have} no effect on a direct search",
     "直接求解时，{0:option:and} 不起作用"},

    // ---- An episode
    {EpisodeRemark::goal, "Make {{target} from the numbers {{cards}. {{rules}", "用 {{cards} 这几个数算出 {{target}。{{rules}"},
    {EpisodeRemark::by_steps, "Give one step a turn, as in <answer>a + b</answer>. Its result replaces the numbers that it takes. <answer>undo</answer> takes a step back.",
     "每回合走一步，写成 <answer>a + b</answer>。这一步的结果会取代用掉的数。<answer>撤销</answer> 可以退回一步。"},
    {EpisodeRemark::by_answers, "Give one whole expression between <answer> and </answer>. If it is wrong, you are told why.",
     "请把完整的算式写在 <answer> 和 </answer> 之间。如果不对，会告诉你原因。"},
    {EpisodeRemark::impossible, "If the dealt cards cannot make the target, give <answer>no solution</answer>, which ends the game.",
     "如果这手牌算不出目标数，就回答 <answer>无解</answer>，游戏随即结束。"},
    {EpisodeRemark::left, "Numbers: {0}. Target: {1}.", "现有的数：{0}。目标数：{1}。"},
    {EpisodeRemark::legal, "That makes {0}.", "得到 {0}。"},
    {EpisodeRemark::undone, "The last step is taken back.", "已撤销上一步。"},
    {EpisodeRemark::right, "Right: {0}.", "对了：{0}。"},
    {EpisodeRemark::wrong, "Wrong: {0}.", "不对：{0}。"},
    {EpisodeRemark::nothing_to_undo, "There is no step to take back.", "没有可以撤销的步骤。"},
};
// clang-format on

Sentences steps_sentences() { return kStepsSentences; }

}  // namespace make24
