#ifdef MAKE24_MESSAGE_HEADERS
#include "report/search_remarks.hpp"
#else
    // ---- The lists of solve and census
    {SearchRemark::missing_needs_targets, "{--missing} 需要用 {--targets} 给出范围（例如 1-100），不能只给一个目标"},
    {SearchRemark::unused_with_missing, "使用 {--missing} 时，{0:option:and} 不起作用"},
    {SearchRemark::needs_cards, "这套规则不止一手牌，请给出手牌"},
    {SearchRemark::sort_needs_solvable_list, "只有有解的题才有难度，所以 {--sort} 需要用 {--list} 列出有解的题"},
    {SearchRemark::unique_puzzles, "{0:count} 道本质上只有一种解法"},
    {SearchRemark::fraction_puzzles, "{0:count} 道必须用到分数"},
    {SearchRemark::all_ruled_out, "已排除所有算式"},
#endif
