#ifdef MAKE24_INCLUDES
#include "solver/puzzles/refusal.hpp"
#include "support/work/limits.hpp"
#else
// ---- Searching
{Stop::none, "已完成"},
{Stop::interrupted, "已中断"},
{Stop::timeout, "已到时间上限"},
{Stop::memory, "已到内存上限"},
{Stop::effort, "已到搜索上限"},
{Activity::searching, "正在搜索"},
{Activity::filling_tables, "正在建表"},
{Activity::counting, "正在统计"},
{Activity::dealing, "正在发牌"},
{Activity::verifying, "正在批改"},
// ---- Dealing and counting
{PuzzleRefusal::deck_too_small, "牌组 {0} 的牌不够发一手 {1} 张；请看 {--copies}"},
{PuzzleRefusal::more_large_than_cards, "一手 {1} 张牌放不下 {0} 张大牌；请减小 {--large} 或增大 {--size}"},
{PuzzleRefusal::too_few_large, "{--large} 要求 {0} 张大牌（不小于 {2}），但牌组里只有 {1} 张"},
{PuzzleRefusal::too_few_small, "这手牌需要 {0} 张小牌（小于 {2}），但牌组里只有 {1} 张；请增大 {--large}"},
{PuzzleRefusal::census_of_many_sizes, "统计时 {--size} 只能是一个数，不能是范围"},
{PuzzleRefusal::too_many_hands, "超过 10^10 手牌的统计无法完成；请缩小 {--deck} 或 {--size}"},
{PuzzleRefusal::too_many_targets, "一次最多统计 10^7 个目标"},
{PuzzleRefusal::too_many_solutions, "这么多张牌的解太多，无法计数；请去掉 {--distinct}"},
{PuzzleRefusal::level_of_unsolvable, "无解的题目没有难度等级"},
{PuzzleRefusal::too_few_in_all, "不论有解无解，不同的题目一共只有 {0} 道"},
{PuzzleRefusal::only_puzzle_unfit, "这种玩法只有一道题，而它不符合条件：{0}"},
{PuzzleRefusal::none_fit, "这种玩法的 {0} 道题都不符合条件：{1}"},
{PuzzleRefusal::too_few_fit, "需要 {0} 道不同的题，但只有 {1} 道符合条件：{2}"},
{PuzzleKind::solvable, "有解"},
{PuzzleKind::unsolvable, "无解"},
{PuzzleKind::of_level, "属于该难度"},
{PuzzleKind::not_excluded, "未被排除"},
{PuzzleKind::solvable_not_excluded, "有解且未被排除"},
{PuzzleKind::unsolvable_not_excluded, "无解且未被排除"},
{PuzzleKind::of_level_not_excluded, "属于该难度且未被排除"},
#endif
