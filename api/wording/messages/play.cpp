// The sentences about moves, hints and matches.

#include "api/wording/explain_match.hpp"
#include "api/wording/explain_play.hpp"
#include "api/wording/messages/catalogue.hpp"
#include "api/wording/page_errors.hpp"
#include "game/board.hpp"

namespace make24 {

// clang-format off
constexpr Sentence kPlaySentences[] = {
    // ---- Moves
    {MoveError::no_such_card, "card number {0} is not on the table", "桌上没有编号为 {0} 的牌"},
    {MoveError::same_card_twice, "a move needs two different cards", "每一步要用两张不同的牌"},
    {MoveError::not_binary, "{0:quote} does not join two cards", "{0:quote} 不能连接两张牌"},

    // ---- The goal
    {Coaching::goal_all, "make {0} from every card with {1}", "用 {1} 算出 {0}，每张牌都要用到"},
    {Coaching::goal_all_in_order, "make {0} from every card, in order, with {1}",
     "用 {1} 算出 {0}，每张牌都要按顺序用到"},
    {Coaching::goal_some, "make {0} from any cards with {1}", "用 {1} 算出 {0}，牌可以不用完"},
    {Coaching::goal_some_in_order, "make {0} from any cards, in order, with {1}",
     "用 {1} 按牌的顺序算出 {0}，牌可以不用完"},
    {Coaching::goal_whole, "{0}; every step must give a whole number above 0",
     "{0}；每一步的结果都必须是正整数"},
    {Coaching::goal_whole_or_zero, "{0}; every step must give a whole number or 0",
     "{0}；每一步的结果都必须是 0 或正整数"},
    {Coaching::goal_integer, "{0}; no step may give a fraction", "{0}；每一步都不能出现分数"},
    {Coaching::goal_max_step, "{0}; no step may give a number, numerator or denominator beyond {1}",
     "{0}；每一步的结果及其分子、分母都不能超过 {1}"},
    {Coaching::goal_join, "{0}; digits may be joined, as in 44", "{0}；数字可以拼在一起，如 44"},
    {Coaching::goal_point, "{0}; a digit may take a point, as in .4",
     "{0}；数字前可以加小数点，如 .4"},
    {Coaching::goal_negation, "{0}; anything may take a minus sign", "{0}；任何数前都可以加负号"},
    {Coaching::goal_nonnegative, "{0}; no step may go below 0", "{0}；每一步的结果都不能小于 0"},

    // ---- Hints
    {Coaching::hint_undecided, "undecided: the search was stopped before it found a way",
     "还不能确定：没等找到算法，搜索就停止了"},
    {Coaching::no_solution, "there is no solution", "这手牌无解"},
    {Coaching::dead_end, "{0} cannot be reached from {1}", "用 {1} 已经算不出 {0} 了"},
    {Coaching::dead_end_as_signed, "{0} cannot be reached from {1} with their signs as they are",
     "不改变正负号的话，用 {1} 已经算不出 {0} 了"},
    {Coaching::undo_steps, "{0}; undo {1} {1?step|steps}, back to {2}", "{0}；请撤销 {1} 步，退回到 {2}"},
    {Coaching::no_way_back, "{0}, nor from the cards that were dealt", "{0}；这手牌本来就无解"},
    {Coaching::still_reachable, "{0} can still be reached; {1}", "还能算出 {0}；{1}"},
    {Coaching::fraction, "you will need a fraction", "这道题要用到分数"},
    {Coaching::aim, "aim for {0}", "试着凑出 {0}"},
    {Coaching::keep_card, "keep the {0} for the last step, and make {1} from {2:and}",
     "把 {0} 留到最后一步，先用 {2:and} 算出 {1}"},
    {Coaching::keep_cards, "keep {3:and} to make {0}, and make {1} from {2:and}",
     "留下 {3:and} 来算 {0}，先用 {2:and} 算出 {1}"},
    {Coaching::last_addition, "the last operation is addition (+)", "最后一步是加法（+）"},
    {Coaching::last_subtraction, "the last operation is subtraction (-)", "最后一步是减法（-）"},
    {Coaching::last_multiplication, "the last operation is multiplication (*)",
     "最后一步是乘法（*）"},
    {Coaching::last_division, "the last operation is division (/)", "最后一步是除法（/）"},
    {Coaching::last_other, "the last operation is {0} ({1})", "最后一步是{0}（{1}）"},
    {Coaching::first_step, "start with {0}", "先算 {0}"},
    {Coaching::next_step, "go on with {0}", "接着算 {0}"},
    {Coaching::answer, "an answer is {0}", "一种解法是 {0}"},

    // ---- Solutions found
    {Coaching::new_solution, "a new solution", "这是一种新解法"},
    {Coaching::same_solution, "the same as {0}, found before", "和之前找到的 {0} 是同一种解法"},
    {Coaching::more_to_find, "{0}; {1:count} more to find", "{0}；还有 {1:count} 种没找到"},
    {Coaching::at_least_more_to_find, "{0}; at least {1:count} more to find",
     "{0}；至少还有 {1:count} 种没找到"},
    {Coaching::no_other, "{0}; there is no other", "{0}；没有别的解法了"},
    {Coaching::all_found, "{0}; all {1:count} are found", "{0}；{1:count} 种解法全都找到了"},

    // ---- A match
    {MatchRemark::you, "you", "你"},
    {MatchRemark::seconds, "{0} s", "{0} 秒"},
    {MatchRemark::round, "round {0} of {1}", "第 {0} 轮，共 {1} 轮"},
    {MatchRemark::goal_nearest, "{0}; the nearest value wins, if it is within 10",
     "{0}；相差 10 以内时，最接近的得分"},
    {MatchRemark::goal_or_impossible, "{0}; if it cannot be done, say 'no solution'",
     "{0}；如果算不出来，就输入“无解”"},
    {MatchRemark::is_out, "{0} is out of this round", "{0} 本轮已出局"},
    {MatchRemark::nearest, "nearest for {0}: {1} away, worth {2} points unless it is beaten",
     "{0}目前最接近的结果差 {1}；没人更接近就得 {2} 分"},
    {MatchRemark::award, "{0} {0?point|points} to {1} in {2}", "{1}得 {0} 分（用时 {2}）"},
    {MatchRemark::awards, "{0:and}", "{0}"},
    {MatchRemark::no_points, "no points", "无人得分"},
    {MatchRemark::time_is_up, "time is up; {0}", "时间到；{0}"},
    {MatchRemark::skipped, "skipped; {0}", "已跳过；{0}"},
    {MatchRemark::miscalled, "that ends the round; {0}", "本轮结束；{0}"},
    {MatchRemark::a_solution, "a solution: {0}", "一种解法：{0}"},
    {MatchRemark::no_solution, "there was no solution", "这手牌无解"},
    {MatchRemark::scores, "scores after {0:count} {0?round|rounds}", "{0:count} 轮后的得分"},
    {MatchRemark::game_over, "game over after {0:count} {0?round|rounds}",
     "游戏结束，共 {0:count} 轮"},
    {MatchRemark::drawn, "game over after {0:count} {0?round|rounds}: a draw",
     "游戏结束，共 {0:count} 轮：平局"},
    {MatchRemark::won, "game over after {0:count} {0?round|rounds}: {1} wins",
     "游戏结束，共 {0:count} 轮：{1}获胜"},
    {MatchRemark::round_heading, "round", "轮次"},
    {MatchRemark::cards_heading, "cards", "手牌"},
    {MatchRemark::winner_heading, "won by", "胜者"},
    {MatchRemark::time_heading, "time", "用时"},
    {MatchRemark::player_heading, "player", "玩家"},
    {MatchRemark::points_heading, "points", "得分"},
    {MatchRemark::wins_heading, "won", "胜场"},
    {MatchRemark::best_heading, "best", "最快"},
    {MatchRemark::mean_heading, "mean", "平均"},

    // ---- The browser app
    {PageError::no_method, "the core has no call named {0:quote}",
     "核心程序没有名为 {0:quote} 的调用"},
    {PageError::bad_day, "the day {0:quote} is not a date such as 2026-12-25",
     "{0:quote} 不是有效的日期，应写成 2026-12-25 这样"},
    {PageError::not_in_deck, "{0:quote} is not a card of the deck, which has {1}",
     "牌组里没有 {0:quote}，可用的牌是 {1}"},
    {PageError::too_many_copies, "the deck has only {1} of the card {0}", "牌组里只有 {1} 张 {0}"},
    {PageError::map_size, "the map takes a range of up to {0} targets",
     "一次最多显示 {0} 个目标数"},

    // ---- Several players, and a pause
    {MatchRemark::reached, "{0} has the target, worth {1} points",
     "{0}正好算出了目标数，得 {1} 分"},
    {MatchRemark::others_may_equal, "the others may still equal it, or 'skip' ends the round",
     "其他人算出来同样得分；也可以输入 skip 结束本轮"},
    {MatchRemark::own_tables, "put your name first, as in '{0}: 1+2+3+4'; each player's steps stay on their own table",
     "请先写自己的名字，例如“{0}: 1+2+3+4”；各人的步骤分开记录，互不影响"},
    {MatchRemark::table_label, "{0} {1}", "{0} {1}"},
    {MatchRemark::worksheet_decides, "{--worksheet} decides the hands and the rules, so it cannot be used with {0:option}",
     "{--worksheet} 已经确定了题目和规则，不能再与 {0:option} 同时使用"},
    {MatchRemark::pause_help, "stop the clock, until Enter or 'resume'",
     "暂停计时，按回车或输入 resume（继续）恢复"},
    {MatchRemark::paused, "the game is paused; press Enter or type 'resume' to go on",
     "已暂停；按回车或输入 resume（继续）恢复"},
    {MatchRemark::paused_label, "paused", "暂停中"},
    {MatchRemark::still_paused, "the game is paused, so that line was not played; press Enter or type 'resume' first",
     "暂停期间不能作答；请先按回车或输入 resume（继续）"},
    {MatchRemark::not_paused, "the game is not paused", "现在没有暂停"},
};
// clang-format on

Sentences play_sentences() { return kPlaySentences; }

}  // namespace make24
