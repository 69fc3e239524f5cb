// Play as something to say: the goal, hints, and the solutions found so far.
#pragma once

#include <cstdint>
#include <string>

#include "ast/print.hpp"
#include "game/coach.hpp"
#include "support/text/message.hpp"

namespace make24 {

enum class Coaching : std::uint8_t {
  // The goal. Each of the last few adds a clause to another.
  goal_all,
  goal_all_in_order,
  goal_some,
  goal_some_in_order,
  goal_whole,
  goal_whole_or_zero,
  goal_integer,
  goal_nonnegative,
  goal_max_step,
  goal_join,
  goal_point,
  goal_negation,
  // Hints.
  hint_undecided,
  no_solution,
  dead_end,
  dead_end_as_signed,
  undo_steps,
  no_way_back,
  still_reachable,
  fraction,
  aim,
  keep_card,
  keep_cards,
  last_addition,
  last_subtraction,
  last_multiplication,
  last_division,
  last_other,
  first_step,
  next_step,
  answer,
  // Solutions found. The last four add to one of the first two.
  new_solution,
  same_solution,
  more_to_find,
  at_least_more_to_find,
  no_other,
  all_found,
};

/// `options` for an expression inside a sentence, where a drawing has no room.
PrintOptions on_one_line(PrintOptions options);

/// What to make, and by which rules.
Message explain_goal(const Rational& target, const Rules& rules);

/// One rung of the ladder that was found for `board`, or why it has none.
Message explain(const Hints& hints, std::size_t rung, const Board& board,
                PrintOptions options = {});

Message explain(const FoundSoFar& tally, PrintOptions options = {});

}  // namespace make24
