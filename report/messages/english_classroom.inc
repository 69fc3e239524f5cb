#ifdef MAKE24_MESSAGE_HEADERS
#else
    // ---- Several players, and a pause
    {MatchRemark::reached, "{0} has the target, worth {1} points"},
    {MatchRemark::others_may_equal, "the others may still equal it, or 'skip' ends the round"},
    {MatchRemark::own_tables, "put your name first, as in '{0}: 1+2+3+4'; each player's steps stay on their own table"},
    {MatchRemark::table_label, "{0} {1}"},
    {MatchRemark::worksheet_decides, "{--worksheet} decides the hands and the rules, so it cannot be used with {0:option}"},
    {MatchRemark::pause_help, "stop the clock, until Enter or 'resume'"},
    {MatchRemark::paused, "the game is paused; press Enter or type 'resume' to go on"},
    {MatchRemark::paused_label, "paused"},
    {MatchRemark::still_paused, "the game is paused, so that line was not played; press Enter or type 'resume' first"},
    {MatchRemark::not_paused, "the game is not paused"},
#endif
