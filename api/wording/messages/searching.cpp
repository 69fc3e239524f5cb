// The sentences about solving, dealing and counting.

#include "api/wording/messages/catalogue.hpp"
#include "api/wording/search_remarks.hpp"
#include "solver/puzzles/refusal.hpp"
#include "support/work/limits.hpp"

namespace make24 {

// clang-format off
constexpr Sentence kSearchingSentences[] = {
    // ---- Searching
    {Stop::none, "finished", "已完成"},
    {Stop::interrupted, "interrupted", "已中断"},
    {Stop::timeout, "the time limit was reached", "已到时间上限"},
    {Stop::memory, "the memory limit was reached", "已到内存上限"},
    {Stop::effort, "the search limit was reached", "已到搜索上限"},
    {Activity::searching, "searching", "正在搜索"},
    {Activity::filling_tables, "filling tables", "正在建表"},
    {Activity::counting, "counting", "正在统计"},
    {Activity::dealing, "dealing", "正在发牌"},
    {Activity::verifying, "verifying", "正在批改"},

    // ---- Dealing and counting
    {PuzzleRefusal::deck_too_small, "the deck {0} has too few cards for a hand of {1}; see {--copies}",
     "牌组 {0} 的牌不够发一手 {1} 张；请看 {--copies}"},
    {PuzzleRefusal::more_large_than_cards, "a hand of {1} cannot hold {0} large tiles; lower {--large} or raise {--size}",
     "一手 {1} 张牌放不下 {0} 张大牌；请减小 {--large} 或增大 {--size}"},
    {PuzzleRefusal::too_few_large, "{--large} asks for {0} large {0?tile|tiles} ({2} or more), and the deck has {1}",
     "{--large} 要求 {0} 张大牌（不小于 {2}），但牌组里只有 {1} 张"},
    {PuzzleRefusal::too_few_small, "the hand needs {0} small {0?tile|tiles} (below {2}), and the deck has {1}; raise {--large}",
     "这手牌需要 {0} 张小牌（小于 {2}），但牌组里只有 {1} 张；请增大 {--large}"},
    {PuzzleRefusal::census_of_many_sizes, "a census takes one {--size}, not a range",
     "统计时 {--size} 只能是一个数，不能是范围"},
    {PuzzleRefusal::too_many_hands, "a census of more than 10^10 hands would not finish; narrow {--deck} or {--size}",
     "超过 10^10 手牌的统计无法完成；请缩小 {--deck} 或 {--size}"},
    {PuzzleRefusal::too_many_targets, "a census takes at most 10^7 targets",
     "一次最多统计 10^7 个目标"},
    {PuzzleRefusal::too_many_solutions, "hands of this size have too many solutions to count; leave out {--distinct}",
     "这么多张牌的解太多，无法计数；请去掉 {--distinct}"},
    {PuzzleRefusal::level_of_unsolvable, "an unsolvable puzzle has no level",
     "无解的题目没有难度等级"},
    {PuzzleRefusal::too_few_in_all, "there {0?is|are} only {0} different {0?puzzle|puzzles}, solvable or not",
     "不论有解无解，不同的题目一共只有 {0} 道"},
    {PuzzleRefusal::only_puzzle_unfit, "the game's only puzzle is not {0}",
     "这种玩法只有一道题，而它不符合条件：{0}"},
    {PuzzleRefusal::none_fit, "none of the game's {0} puzzles is {1}",
     "这种玩法的 {0} 道题都不符合条件：{1}"},
    {PuzzleRefusal::too_few_fit, "{0} different puzzles were asked for, and only {1} {1?is|are} {2}",
     "需要 {0} 道不同的题，但只有 {1} 道符合条件：{2}"},
    {PuzzleKind::solvable, "solvable", "有解"},
    {PuzzleKind::unsolvable, "unsolvable", "无解"},
    {PuzzleKind::of_level, "of that level", "属于该难度"},
    {PuzzleKind::not_excluded, "left after the exclusions", "未被排除"},
    {PuzzleKind::solvable_not_excluded, "solvable and not excluded", "有解且未被排除"},
    {PuzzleKind::unsolvable_not_excluded, "unsolvable and not excluded", "无解且未被排除"},
    {PuzzleKind::of_level_not_excluded, "of that level and not excluded", "属于该难度且未被排除"},

    // ---- The lists of solve and census
    {SearchRemark::missing_needs_targets, "{--missing} needs a range in {--targets}, such as 1-100, and no single target",
     "{--missing} 需要用 {--targets} 给出范围（例如 1-100），不能只给一个目标"},
    {SearchRemark::unused_with_missing, "{0:option:and} {0?has|have} no effect with {--missing}",
     "使用 {--missing} 时，{0:option:and} 不起作用"},
    {SearchRemark::needs_cards, "give the cards, since these rules have more than one hand",
     "这套规则不止一手牌，请给出手牌"},
    {SearchRemark::sort_needs_solvable_list, "{--sort} needs a {--list} of solvable puzzles, since only they have a difficulty",
     "只有有解的题才有难度，所以 {--sort} 需要用 {--list} 列出有解的题"},
    {SearchRemark::unique_puzzles, "{0:count} with one essential solution",
     "{0:count} 道本质上只有一种解法"},
    {SearchRemark::fraction_puzzles, "{0:count} that {0?needs|need} a fraction",
     "{0:count} 道必须用到分数"},
    {SearchRemark::all_ruled_out, "every expression was ruled out", "已排除所有算式"},
    {SearchRemark::rational_only, "{0} (with rational steps only)", "{0}（每一步须为有理数）"},
    {SearchRemark::under_bound, "{0} (with steps up to {1})", "{0}（每一步不超过 {1}）"},
    {SearchRemark::rational_under_bound, "{0} (with rational steps up to {1})",
     "{0}（每一步须为有理数，且不超过 {1}）"},
};
// clang-format on

Sentences searching_sentences() { return kSearchingSentences; }

}  // namespace make24
