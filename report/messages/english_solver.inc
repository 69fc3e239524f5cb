#ifdef MAKE24_INCLUDES
#include "solver/puzzles/refusal.hpp"
#include "support/work/limits.hpp"
#else
// ---- Searching
{Stop::none, "finished"},
{Stop::interrupted, "interrupted"},
{Stop::timeout, "the time limit was reached"},
{Stop::memory, "the memory limit was reached"},
{Stop::effort, "the search limit was reached"},
{Activity::searching, "searching"},
{Activity::filling_tables, "filling tables"},
{Activity::counting, "counting"},
{Activity::dealing, "dealing"},
{Activity::verifying, "verifying"},
// ---- Dealing and counting
{PuzzleRefusal::deck_too_small, "the deck {0} has too few cards for a hand of {1}; see {--copies}"},
{PuzzleRefusal::more_large_than_cards, "a hand of {1} cannot hold {0} large tiles; lower {--large} or raise {--size}"},
{PuzzleRefusal::too_few_large, "{--large} asks for {0} large {0?tile|tiles} ({2} or more), and the deck has {1}"},
{PuzzleRefusal::too_few_small, "the hand needs {0} small {0?tile|tiles} (below {2}), and the deck has {1}; raise {--large}"},
{PuzzleRefusal::census_of_many_sizes, "a census takes one {--size}, not a range"},
{PuzzleRefusal::too_many_hands, "a census of more than 10^10 hands would not finish; narrow {--deck} or {--size}"},
{PuzzleRefusal::too_many_targets, "a census takes at most 10^7 targets"},
{PuzzleRefusal::too_many_solutions, "hands of this size have too many solutions to count; leave out {--distinct}"},
{PuzzleRefusal::level_of_unsolvable, "an unsolvable puzzle has no level"},
{PuzzleRefusal::too_few_in_all, "there {0?is|are} only {0} different {0?puzzle|puzzles}, solvable or not"},
{PuzzleRefusal::only_puzzle_unfit, "the game's only puzzle is not {0}"},
{PuzzleRefusal::none_fit, "none of the game's {0} puzzles is {1}"},
{PuzzleRefusal::too_few_fit, "{0} different puzzles were asked for, and only {1} {1?is|are} {2}"},
{PuzzleKind::solvable, "solvable"},
{PuzzleKind::unsolvable, "unsolvable"},
{PuzzleKind::of_level, "of that level"},
{PuzzleKind::not_excluded, "left after the exclusions"},
{PuzzleKind::solvable_not_excluded, "solvable and not excluded"},
{PuzzleKind::unsolvable_not_excluded, "unsolvable and not excluded"},
{PuzzleKind::of_level_not_excluded, "of that level and not excluded"},
#endif
