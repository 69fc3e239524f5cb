#include "api/wording/explain_play.hpp"

#include <algorithm>

#include "api/wording/explain.hpp"
#include "api/wording/scope_text.hpp"
#include "eval/print_step.hpp"

namespace make24 {
namespace {

Message last_operation(Operator op) {
  if (op >= Operator::negate) return {Coaching::last_other, op, traits(op).plain};
  if (op == Operator::add) return Coaching::last_addition;
  if (op == Operator::subtract) return Coaching::last_subtraction;
  return op == Operator::multiply ? Coaching::last_multiplication : Coaching::last_division;
}

std::vector<std::string> print_each(const std::vector<Rational>& values) {
  std::vector<std::string> texts(values.size());
  std::ranges::transform(values, texts.begin(), brief);
  return texts;
}

Message explain_keep(const Hint::Part& kept, const Hint::Part& rest) {
  if (kept.values.size() == 1 && kept.values[0] == kept.result) {
    return {Coaching::keep_card, brief(kept.result), brief(rest.result), print_each(rest.values)};
  }
  return {Coaching::keep_cards, brief(kept.result), brief(rest.result), print_each(rest.values),
          print_each(kept.values)};
}

Message add_values(Message goal, Values values) {
  switch (values) {
    case Values::nonnegative: return {Coaching::goal_nonnegative, goal};
    case Values::whole: return {Coaching::goal_whole, goal};
    case Values::whole_or_zero: return {Coaching::goal_whole_or_zero, goal};
    case Values::integer: return {Coaching::goal_integer, goal};
    case Values::rational: break;
  }
  return goal;
}

/// A player may finish `-4 6` with `-(-4) * 6`, which the solver never tries.
bool may_change_sign(const Board& board) {
  const std::vector<Rational> values = board.position().values();
  return values.size() > 1 && std::ranges::min(values).sign() < 0 &&
         !board.rules().allows(Extra::negation) && !board.rules().negation_ban(board.puzzle());
}

Message explain_dead_end(const Board& board, const std::optional<WayBack>& way_back) {
  Message end(may_change_sign(board) ? Coaching::dead_end_as_signed : Coaching::dead_end,
              brief(board.puzzle().target), board.position().to_string());
  if (way_back && way_back->steps == 0) end = {Coaching::no_way_back, end};
  end = with_scope(end, scope_of(board.rules()));
  if (!way_back || way_back->steps == 0) return end;
  return {Coaching::undo_steps, end, way_back->steps, way_back->cards};
}

Message explain_hint(const Hint& hint, const Board& board, PrintOptions options) {
  switch (hint.kind) {
    case Hint::Kind::fraction: return Coaching::fraction;
    case Hint::Kind::aim: return {Coaching::aim, print_step(hint.step, options.style)};
    case Hint::Kind::keep: return explain_keep(hint.kept, hint.rest);
    case Hint::Kind::last_operation: return last_operation(hint.step.op);
    case Hint::Kind::step:
      return {board.begun() ? Coaching::next_step : Coaching::first_step,
              print_step(hint.step, options.style)};
    case Hint::Kind::answer: break;
  }
  return {Coaching::answer, hint.answer.minimal(options)};
}

}  // namespace

PrintOptions on_one_line(PrintOptions options) {
  if (options.style == Style::tree) options.style = Style::plain;
  return options;
}

Message explain_goal(const Rational& target, const Rules& rules) {
  std::string operators;
  for (const OperatorTraits& each : kOperators) {
    if (!rules.allows(each.op) || each.op == Operator::negate) continue;
    operators.append(operators.empty() ? "" : " ").append(each.plain);
  }
  const Coaching all = rules.keep_order ? Coaching::goal_all_in_order : Coaching::goal_all;
  const Coaching some = rules.keep_order ? Coaching::goal_some_in_order : Coaching::goal_some;
  Message goal =
      add_values({rules.use == Use::all ? all : some, brief(target), operators}, rules.values);
  if (rules.allows(Extra::join)) goal = {Coaching::goal_join, goal};
  if (rules.allows(Extra::point)) goal = {Coaching::goal_point, goal};
  if (rules.allows(Extra::negation)) goal = {Coaching::goal_negation, goal};
  if (rules.max_step) return {Coaching::goal_max_step, goal, *rules.max_step};
  return goal;
}

Message explain(const Hints& hints, std::size_t rung, const Board& board, PrintOptions options) {
  const std::string target = brief(board.puzzle().target);
  if (!hints.solvable) return Coaching::hint_undecided;
  if (!*hints.solvable) {
    if (!board.begun()) return with_scope(Coaching::no_solution, scope_of(board.rules()));
    return explain_dead_end(board, hints.way_back);
  }
  Message hint = explain_hint(hints.ladder.at(rung), board, on_one_line(options));
  if (board.begun() && rung == 0) return {Coaching::still_reachable, target, hint};
  return hint;
}

Message explain(const FoundSoFar& tally, PrintOptions options) {
  Message standing = Coaching::new_solution;
  if (tally.same_as) {
    standing = {Coaching::same_solution, tally.same_as->minimal(on_one_line(options))};
  }
  if (tally.remaining > 0) {
    return {tally.complete ? Coaching::more_to_find : Coaching::at_least_more_to_find, standing,
            tally.remaining};
  }
  if (!tally.complete) return standing;
  if (tally.found == 1) return {Coaching::no_other, standing};
  return {Coaching::all_found, standing, tally.found};
}

}  // namespace make24
