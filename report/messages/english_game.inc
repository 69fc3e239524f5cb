#ifdef MAKE24_INCLUDES
#include "report/explain_play.hpp"
#include "report/terminal_remarks.hpp"
#else
// ---- The terminal
{TerminalRemark::cannot_write, "cannot write to standard output: {0}"},
{TerminalRemark::output_cut_short, "the output is cut short, because nothing was reading it"},
{TerminalRemark::seconds, "{0} s"},

// ---- Moves
{MoveError::no_such_card, "card number {0} is not on the table"},
{MoveError::same_card_twice, "a move needs two different cards"},
{MoveError::not_binary, "{0:quote} does not join two cards"},

// ---- The goal
{Coaching::goal_all, "make {0} from every card with {1}"},
{Coaching::goal_all_in_order, "make {0} from every card, in order, with {1}"},
{Coaching::goal_some, "make {0} from any cards with {1}"},
{Coaching::goal_some_in_order, "make {0} from any cards, in order, with {1}"},
{Coaching::goal_whole, "{0}; every step must give a whole number above 0"},
{Coaching::goal_nonnegative, "{0}; no step may go below 0"},

// ---- Hints
{Coaching::hint_undecided, "undecided: the search was stopped before it found a way"},
{Coaching::no_solution, "there is no solution"},
{Coaching::dead_end, "{0} cannot be reached from {1}"},
{Coaching::still_reachable, "{0} can still be reached; {1}"},
{Coaching::last_addition, "the last operation is addition (+)"},
{Coaching::last_subtraction, "the last operation is subtraction (-)"},
{Coaching::last_multiplication, "the last operation is multiplication (*)"},
{Coaching::last_division, "the last operation is division (/)"},
{Coaching::first_step, "start with {0}"},
{Coaching::next_step, "go on with {0}"},
{Coaching::answer, "an answer is {0}"},

// ---- Solutions found
{Coaching::new_solution, "a new solution"},
{Coaching::same_solution, "the same as {0}, found before"},
{Coaching::more_to_find, "{0}; {1:count} more to find"},
{Coaching::at_least_more_to_find, "{0}; at least {1:count} more to find"},
{Coaching::no_other, "{0}; there is no other"},
{Coaching::all_found, "{0}; all {1:count} are found"},
#endif
