// The sentences about options and the command line.

#include "api/wording/command_remarks.hpp"
#include "api/wording/messages/catalogue.hpp"
#include "api/wording/option_errors.hpp"
#include "api/wording/terminal_remarks.hpp"
#include "support/text/message.hpp"

namespace make24 {

// clang-format off
constexpr Sentence kCommandsSentences[] = {
    // ---- Judgements
    {Phrase::verbatim, "{0}", "{0}"},
    {Phrase::at_place, "{0}: {1}", "{0}：{1}"},

    // ---- Options
    {OptionError::bad_choice, "{0:option} must be {2:or}, not {1:quote}",
     "{0:option} 只能是 {2:or}，不能是 {1:quote}"},
    {OptionError::bad_count, "{0:option} must be a whole number from {2} to {3}, not {1:quote}",
     "{0:option} 必须是 {2} 到 {3} 的整数，不能是 {1:quote}"},
    {OptionError::bad_seconds, "{0:option} must be a number of seconds above 0, not {1:quote}",
     "{0:option} 必须是大于 0 的秒数，不能是 {1:quote}"},
    {OptionError::bad_size, "{0:option} must be a size such as 500M or 2G, not {1:quote}",
     "{0:option} 必须是 500M 或 2G 这样的大小，不能是 {1:quote}"},
    {OptionError::bad_deck, "in the deck {0:quote}, {1:quote} is not a card from 0 to 10^18 or a rising range such as 1-13",
     "牌组 {0:quote} 中的 {1:quote} 既不是 0 到 10^18 的牌，也不是 1-13 这样从小到大的范围"},
    {OptionError::bad_copies, "in the deck {0:quote}, {1:quote} needs a number of copies above 0, as in 1-6x3",
     "牌组 {0:quote} 中，{1:quote} 的张数须大于 0，如 1-6x3"},
    {OptionError::unequal_copies, "the deck {0:quote} gives the rank {1} two different numbers of copies",
     "牌组 {0:quote} 给点数 {1} 指定了两种不同的张数"},
    {OptionError::bad_targets, "the targets {0:quote} are not a rising range of whole numbers up to 10^18, such as 101-999",
     "目标范围 {0:quote} 有误：应是不超过 10^18、从小到大的整数范围，如 101-999"},
    {OptionError::unknown_operator, "unknown operator {0:quote}: choose from {1}",
     "不认识运算符 {0:quote}：请从 {1} 中选择"},
    {OptionError::repeated_operator, "the operators {0:quote} repeat {1:quote}: choose from {2}, each once",
     "运算符 {0:quote} 中 {1:quote} 重复了：请从 {2} 中选择，每个只写一次"},
    {OptionError::no_operator, "no operator is given: choose from {0}",
     "没有给出运算符：请从 {0} 中选择"},
    {OptionError::unknown, "unknown option {0:quote}: choose from {1:option}",
     "没有 {0:quote} 这个选项：可用的有 {1:option}"},
    {OptionError::misspelt, "unknown option {0:quote}: did you mean {1:option}?",
     "没有 {0:quote} 这个选项：你是想写 {1:option} 吗？"},
    {OptionError::conflict, "{0:option} and {1:option} cannot be used together",
     "{0:option} 和 {1:option} 不能同时使用"},
    {OptionError::at_index, "at index {0}: {1}", "下标 {0} 处：{1}"},
    {Assumption::deck_repeats, "the deck {0:quote} is read as {1}: naming a rank twice adds no copy, but {--copies} sets their number",
     "牌组 {0:quote} 被读作 {1}：重复写同一点数不会增加张数，张数请用 {--copies} 设定"},
    {Assumption::deck_unlimited, "the new deck has any number of each rank; {--copies} sets a limit",
     "新牌组中每种点数的张数不限；可用 {--copies} 加以限制"},
    {Assumption::own_copies, "the deck {0} gives the copies of every rank, so {--copies} has no effect",
     "牌组 {0} 已指定每种点数的张数，{--copies} 不起作用"},
    {Assumption::last_card_is_target, "the last card, {0}, is the target",
     "最后一张牌 {0} 是目标数"},
    {Assumption::default_target, "no target is given, so it is {0}; {--target} sets another",
     "没有指定目标，按 {0} 计算；可用 {--target} 另行指定"},
    {Assumption::own_target, "the hand has its own target, {0}, so {--target} has no effect",
     "这手牌自带目标 {0}，所以 {--target} 不起作用"},

    // ---- The command line
    {Usage::unknown_command, "{0:quote} is neither a command nor a card; see 'make24 --help'",
     "{0:quote} 既不是命令，也不是牌；请看 'make24 --help'"},
    {Usage::misspelt_command, "{0:quote} is neither a command nor a card; did you mean {1:quote}?",
     "{0:quote} 既不是命令，也不是牌；你是想输入 {1:quote} 吗？"},
    {Usage::unknown_flag, "{0} has no option {1:quote}; see 'make24 {0} --help'",
     "{0} 没有 {1:quote} 这个选项；请看 'make24 {0} --help'"},
    {Usage::misspelt_flag, "{0} has no option {1:quote}; did you mean {2:option}?",
     "{0} 没有 {1:quote} 这个选项；你是想写 {2:option} 吗？"},
    {Usage::missing_value, "{0:option} needs a value, as in {0:option} {1}",
     "{0:option} 后面需要一个值，写法是 {0:option} {1}"},
    {Usage::needless_value, "{0:option} takes no value, not {1:quote}",
     "{0:option} 不带值，不能写 {1:quote}"},
    {Usage::needless_operand, "{0} takes only options, not {1:quote}; see 'make24 {0} --help'",
     "{0} 只接受选项，不接受 {1:quote}；请看 'make24 {0} --help'"},
    {Usage::repeated_flag, "{0:option} is given more than once; the last value, {1:quote}, is used",
     "{0:option} 出现了不止一次，以最后的值 {1:quote} 为准"},
    {Usage::cards_and_file, "give cards or {--from}, not both", "手牌和 {--from} 只能给一个"},
    {Usage::no_hand, "check needs the hand, as in {--cards} '3 3 8 8'",
     "check 需要手牌，例如 {--cards} '3 3 8 8'"},
    {Usage::no_answer, "check needs an answer, as in '8/(3-8/3)'",
     "check 需要答案，例如 '8/(3-8/3)'"},
    {Usage::unreadable_input, "cannot read standard input: {0}", "无法读取标准输入：{0}"},
    {Usage::no_hands, "{0} holds no hands", "{0} 里没有手牌"},
    {Usage::unknown_language, "MAKE24_LANG must be {1:or}, not {0:quote}",
     "MAKE24_LANG 只能是 {1:or}，不能是 {0:quote}"},
    {Usage::out_of_memory, "out of memory", "内存不足"},
    {Unused::hand_is_given, "{0:option:and} {0?has|have} no effect on a hand that you give",
     "手牌已经给定，{0:option:and} 不起作用"},
    {Unused::no_hand, "{0:option:and} {0?has|have} no effect without a hand",
     "没有手牌时，{0:option:and} 不起作用"},
    {Unused::with_json, "{0:option:and} {0?has|have} no effect with {--json}",
     "使用 {--json} 时，{0:option:and} 不起作用"},
    {Unused::without_solutions, "{0:option:and} {0?has|have} no effect without {--json} or {--steps}, which show a solution",
     "没有 {--json} 或 {--steps} 时不显示解法，{0:option:and} 不起作用"},
    {Unused::with_count, "{0:option:and} {0?has|have} no effect with {--count}",
     "使用 {--count} 时，{0:option:and} 不起作用"},

    // ---- Solving, dealing and counting
    {Remark::dealt_cards, "Cards: {0}", "手牌：{0}"},
    {Remark::no_solution, "no solution", "无解"},
    {Remark::undecided, "undecided", "未能判定"},
    {Remark::at_least, "at least {0}", "至少 {0}"},
    {Remark::closest, "closest:", "最接近："},
    {Remark::closest_so_far, "closest so far:", "目前最接近："},
    {Remark::distance, "= {0} ({1} away)", "= {0}（相差 {1}）"},
    {Remark::too_many_to_list, "{0} cards have too many expressions to list; use {--first} for one solution, or {--limit} N",
     "{0} 张牌的算式太多，无法全部列出；用 {--first} 可只求一个解，或用 {--limit} N"},
    {Remark::stopped, "undecided: {0}", "未能判定：{0}"},
    {Remark::list_cut, "the list is cut at {0:count} {0?solution|solutions}: {1}",
     "只列出了 {0:count} 个解：{1}"},
    {Remark::closest_stopped, "the closest value is undecided: {0}", "未能确定最接近的值：{0}"},
    {Remark::file_stopped, "undecided after {0:count} {0?hand|hands}: {1}",
     "算完 {0:count} 手牌后停止：{1}"},
    {Remark::targets_stopped, "undecided after {0:count} of {1:count} targets: {2}",
     "{1:count} 个目标只算完了 {0:count} 个：{2}"},
    {Remark::difficulty, "difficulty: {0}", "难度：{0}"},
    {Remark::deal_stopped, "undecided after {0:count} of {1:count} {1?puzzle|puzzles}: {2}",
     "{1:count} 道题只出了 {0:count} 道：{2}"},
    {Remark::deal_gave_up, "undecided after {0:count} of {1:count} {1?puzzle|puzzles}: {2}; puzzles of that kind are very rare, or there are none",
     "{1:count} 道题只出了 {0:count} 道：{2}；这类题目极少，或者根本没有"},
    {Remark::census_stopped, "undecided after {0:count} of {1:count} {1?hand|hands}: {2}",
     "{1:count} 手牌只统计了 {0:count} 手：{2}"},
    {Remark::census_totals, "{0}", "{0}"},
    {Remark::hands, "{0:count} {0?hand|hands}", "{0:count} 手牌"},
    {Remark::puzzles, "{0:count} {0?puzzle|puzzles}", "{0:count} 道题"},
    {Remark::solvable, "{0:count} solvable ({1})", "{0:count} 道有解（{1}）"},
    {Remark::solutions, "{0:count} {0?solution|solutions}", "{0:count} 个解"},

    // ---- The terminal
    {TerminalRemark::cannot_write, "cannot write to standard output: {0}", "无法写入标准输出：{0}"},
    {TerminalRemark::output_cut_short, "the output is cut short, because nothing was reading it",
     "没有程序在读取输出，所以输出不完整"},
    {TerminalRemark::seconds, "{0} s", "{0} 秒"},
};
// clang-format on

Sentences commands_sentences() { return kCommandsSentences; }

}  // namespace make24
