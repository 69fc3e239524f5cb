// What the prompt and the game at a terminal have to say.
#pragma once

#include <cstdint>

namespace make24 {

enum class PromptError : std::uint8_t {
  unknown_command,
  misspelt_command,
  needless_operand,
  bad_undo,
  nothing_to_undo,
  no_hand,
  no_expression,
  misspelt_rule,
  unknown_rule,
  missing_value,
  missing_choice,
  bad_list_size,
  count_or_hand,
  cannot_deal,
  cannot_deal_solvable,
  deal_stopped,
  deal_solvable_stopped,
  // In a game.
  not_in_game,
  bad_name,
  same_name,
  name_first,
};

enum class PromptRemark : std::uint8_t {
  // How the parts of a reply are set out.
  error,
  one_after_another,
  with_reason,
  left,
  // Replies.
  target,
  rules,
  rule_changed,
  calculator,
  divides_by_zero,
  solutions,
  first_solutions,
  solutions_so_far,
  undecided,
  one_card,
  bye,
  // In a game.
  whose_answer,
  claimed,
  game_ended,
  who_label,
  next_round_label,
};

/// How to go on. Only a person at a terminal gets these.
enum class Advice : std::uint8_t {
  opening,
  keys,
  leave,
  queen,
  cards_left,
  undo_one,
  undo_any,
  next_hint,
  next_hint_step,
  next_hint_answer,
  list_more,
  deal_again,
  deal_by_rules,
  deal_to_return,
  change_rules,
  // In a game.
  game_opening,
  name_when_asked,
  get_nearer,
};

/// The lines of `help`.
enum class Help : std::uint8_t {
  heading,
  // What to type, where it has words.
  type_no_solution,
  type_deal,
  type_cards,
  type_target,
  type_rules,
  type_solve,
  type_undo,
  type_steps,
  type_tree,
  // What it does.
  answer,
  no_solution,
  step,
  hand,
  deal,
  cards,
  target,
  rules,
  hint,
  solve,
  undo,
  steps,
  tree,
  free,
  help,
  quit,
  // In a game.
  risky_no_solution,
  skip,
  show_cards,
  scores,
  end_game,
};

}  // namespace make24
