#ifdef MAKE24_INCLUDES
#include "report/page_errors.hpp"
#else
// ---- The browser app
{PageError::no_method, "核心程序没有名为{0:quote}的调用"},
{PageError::bad_day, "{0:quote}不是有效的日期，应写成 2026-12-25 这样"},
{PageError::not_in_deck, "牌组里没有{0:quote}，可用的牌是 {1}"},
{PageError::too_many_copies, "牌组里只有 {1} 张 {0}"},
{PageError::map_size, "一次最多显示 {0} 个目标数"},
#endif
