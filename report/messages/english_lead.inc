#ifdef MAKE24_INCLUDES
#include "rules/puzzle_text.hpp"
#else
{Phrase::verbatim, "{0}"},
{Phrase::at_place, "{0}: {1}"},

// ---- Puzzles
{PuzzleError::bad_hand, "in the hand {0:quote}, {1}"},
{PuzzleError::card_too_large, "{0} is above the largest card, 10^18"},
{PuzzleError::bad_target, "the target {0:quote} is not a number such as 24, -7, 1/3 or 2.5"},
{PuzzleError::target_too_large, "the target is too large: {0}"},
{PuzzleError::target_divides_by_zero, "the target {0:quote} divides by zero"},
#endif
