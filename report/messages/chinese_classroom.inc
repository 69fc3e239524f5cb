#ifdef MAKE24_MESSAGE_HEADERS
#else
    // ---- Several players, and a pause
    {MatchRemark::reached, "{0}正好算出了目标数，得 {1} 分"},
    {MatchRemark::others_may_equal, "其他人算出来同样得分；也可以输入 skip 结束本轮"},
    {MatchRemark::own_tables, "请先写自己的名字，例如“{0}: 1+2+3+4”；各人的步骤分开记录，互不影响"},
    {MatchRemark::table_label, "{0} {1}"},
    {MatchRemark::worksheet_decides, "{--worksheet} 已经确定了题目和规则，不能再与 {0:option} 同时使用"},
    {MatchRemark::pause_help, "暂停计时，按回车或输入 resume（继续）恢复"},
    {MatchRemark::paused, "已暂停；按回车或输入 resume（继续）恢复"},
    {MatchRemark::paused_label, "暂停中"},
    {MatchRemark::still_paused, "暂停期间不能作答；请先按回车或输入 resume（继续）"},
    {MatchRemark::not_paused, "现在没有暂停"},
#endif
