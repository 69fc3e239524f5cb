#ifdef MAKE24_MESSAGE_HEADERS
#include "report/search_remarks.hpp"
#else
    // ---- The lists of solve and census
    {SearchRemark::missing_needs_targets, "{--missing} needs a range in {--targets}, such as 1-100, and no single target"},
    {SearchRemark::unused_with_missing, "{0:option:and} {0?has|have} no effect with {--missing}"},
    {SearchRemark::needs_cards, "give the cards, since these rules have more than one hand"},
    {SearchRemark::sort_needs_solvable_list, "{--sort} needs a {--list} of solvable puzzles, since only they have a difficulty"},
    {SearchRemark::unique_puzzles, "{0:count} with one essential solution"},
    {SearchRemark::fraction_puzzles, "{0:count} that {0?needs|need} a fraction"},
    {SearchRemark::all_ruled_out, "every expression was ruled out"},
#endif
