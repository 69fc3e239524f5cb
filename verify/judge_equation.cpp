#include "verify/judge_equation.hpp"

#include <algorithm>

#include "eval/rules/numerals.hpp"
#include "support/text/ascii.hpp"
#include "verify/check_cards.hpp"
#include "verify/read_cards.hpp"

namespace make24 {
namespace {

/// The side with the most numbers; of several such, the first that has the right cards.
Side& main_side(Equation& sides, const Puzzle& puzzle, const Rules& rules) {
  const auto fits = [&](const Side& side) {
    const auto has_the_cards = [&](const Tree& reading) {
      Judgement trial;
      return stop_if(!reject_cards(trial, reading, puzzle.cards, rules));
    };
    return each_card_reading(side.tree, puzzle.cards, spells_numbers(rules), has_the_cards) ==
           ReadingsEnd::stopped;
  };
  Side* best = &sides.front();
  if (sides.size() == 1) return *best;
  std::size_t most = best->tree.count_numbers();
  for (Side& side : std::span(sides.data(), sides.size()).subspan(1)) {
    const std::size_t numbers = count_operands(sides, side, rules.dialect());
    if (numbers > most || (numbers == most && fits(side) && !fits(*best))) {
      best = &side;
      most = numbers;
    }
  }
  return *best;
}

/// Finds the one that stands first in the text.
bool reject_extended(Judgement& judgement, const Tree& tree, const Rules& rules) {
  const Node* first = nullptr;
  for (const Node& node : tree.nodes()) {
    if (node.is_leaf() || !is_extended(node.op) || rules.allows(node.op)) continue;
    if (first == nullptr || node.span.begin < first->span.begin) first = &node;
  }
  if (first == nullptr) return false;
  if (first->op == Operator::double_factorial && rules.allows(Extra::factorial)) {
    Tree meant = tree.subtree(Tree::right(static_cast<Tree::Index>(first - tree.nodes().data())));
    meant.push_operation(Operator::factorial);
    meant.push_operation(Operator::factorial);
    return judgement.reject(fault::DoubledFactorial{.meant = std::move(meant)}, first->span);
  }
  return judgement.reject(fault::ForbiddenOperator{.op = first->op, .allowed = rules.operators},
                          first->span);
}

Evaluation evaluate_into(Judgement& judgement, const StepRule& allowed) {
  Evaluation result = evaluate(judgement.tree, allowed);
  judgement.value = result.value;
  judgement.keep_tree = needs_its_tree(judgement.tree, allowed);
  return result;
}

/// `a + (b - c)` as `(a + b) - c`, and so on: how the tree reads without the brackets that leave
/// its value alone. In postfix, the `+` moves to just after `b`.
Tree grouped_from_left(const Tree& tree) {
  std::vector<std::optional<Operator>> follows(tree.nodes().size());
  for (Tree::Index at = 0; at <= tree.root(); ++at) {
    const Node& node = tree[at];
    if (node.is_leaf() || !traits(node.op).commutative) continue;
    Tree::Index first = Tree::right(at);
    while (tree[first].precedence() == node.precedence() &&
           traits(tree[first].op).grouping == Grouping::left)
      first = tree.left(first);
    follows[first] = node.op;
  }
  Tree grouped;
  for (Tree::Index at = 0; at <= tree.root(); ++at) {
    if (tree[at].is_leaf()) {
      grouped.push_subtree(tree, at);
    } else if (!traits(tree[at].op).commutative) {
      grouped.push_operation(tree[at].op);
    }
    if (follows[at]) grouped.push_operation(*follows[at]);
  }
  return grouped;
}

/// The minimal form may move such a sign onto the first number in its brackets.
bool negates_an_operation(const Tree& tree) {
  const auto negates = [](const Node& operand, const Node& node) {
    return node.is(Operator::negate) && !operand.is_leaf() && is_binary(operand.op);
  };
  return std::ranges::adjacent_find(tree.nodes(), negates) != tree.nodes().end();
}

/// An answer is right if any reading of its cards is. Otherwise the one that gets furthest counts.
void judge_best_reading(Judgement& judgement, const Puzzle& puzzle, const Rules& rules) {
  const Tree answer = std::move(judgement.tree);
  judgement.tree = likeliest_reading(answer, puzzle.cards);
  judge_tree(judgement, puzzle, rules);
  if (judgement.verdict >= Verdict::wrong_value) return;
  bool is_open = judgement.verdict == Verdict::undecided;
  const auto try_reading = [&](const Tree& reading) {
    Judgement trial{.tree = reading};
    judge_tree(trial, puzzle, rules);
    is_open = is_open || trial.verdict == Verdict::undecided;
    if (trial.verdict > judgement.verdict) {
      judgement.tree = reading;
      judge_tree(judgement, puzzle, rules);
    }
    return stop_if(judgement.verdict >= Verdict::wrong_value);
  };
  const ReadingsEnd end =
      each_card_reading(answer, puzzle.cards, spells_numbers(rules), try_reading);
  // Every reading has the same value, so a wrong value is wrong in those that were not seen.
  if ((end == ReadingsEnd::too_many || (is_open && end == ReadingsEnd::all_seen)) &&
      evaluate(answer).value == puzzle.target) {
    judgement.reject(fault::TooManyReadings{});
  }
}

/// One such as `2⅔` that was not read as a card. Its three nodes have one span.
std::optional<Span> first_mixed_number(const Judgement& judgement) {
  const Tree& tree = judgement.tree;
  for (Tree::Index at = 0; at <= tree.root(); ++at) {
    const Span span = tree[at].span;
    if (tree[at].is(Operator::divide) && span == tree[Tree::right(at)].span &&
        is_digit(judgement.answer[span.begin]))
      return span;
  }
  return std::nullopt;
}

}  // namespace

bool needs_its_tree(const Tree& tree, const StepRule& allowed) {
  // Without a largest step, regrouping goes wrong only around a minus sign, or a card that is zero
  // or not whole.
  const auto is_risky = [&](const Node& node) {
    return node.is_leaf() ? node.has_text() || node.integer() == 0 : node.op == Operator::negate;
  };
  if (!allowed.max_step &&
      (allowed.values == Values::rational || std::ranges::none_of(tree.nodes(), is_risky)))
    return false;
  return (negates_an_operation(tree) ||
          evaluate(grouped_from_left(tree), allowed).forbidden_step) &&
         !evaluate(tree, allowed).forbidden_step;
}

bool states(const Side& claim, const Rational& value) {
  const Tree& tree = claim.tree;
  const Node& last = tree[tree.root()];
  const bool may_exclaim = tree.nodes().size() == 2 &&
                           (last.is(Operator::factorial) || last.is(Operator::double_factorial));
  return (may_exclaim && value_of(tree, tree[0]) == value) || evaluate(tree).value == value;
}

bool reject_text(Judgement& judgement, const ParseError& error) {
  return judgement.reject(fault::Unparsed{error},
                          error.is_too_large() ? std::nullopt : std::optional(error.span));
}

bool reject_sides(Judgement& judgement, const Parsed<Equation>& parsed, const Rules& rules) {
  if (parsed.error) return reject_text(judgement, *parsed.error);
  return std::ranges::any_of(
      parsed.value, [&](const Side& side) { return reject_extended(judgement, side.tree, rules); });
}

bool reject_operators(Judgement& judgement, const Tree& tree, const Puzzle& puzzle,
                      const Rules& rules) {
  for (const Node& node : tree.nodes()) {
    if (node.is_leaf() || rules.allows(node.op)) continue;
    if (node.op != Operator::negate) {
      return judgement.reject(fault::ForbiddenOperator{.op = node.op, .allowed = rules.operators},
                              node.span);
    }
    if (const std::optional<NegationBan> ban = rules.negation_ban(puzzle)) {
      return judgement.reject(fault::ForbiddenNegation{.why = *ban}, node.span);
    }
  }
  return false;
}

bool reject_signed_exponent(Judgement& judgement, const Rules& rules) {
  if (!rules.allows(Extra::power) || rules.allows(Extra::negation)) return false;
  const Tree& tree = judgement.tree;
  std::optional<Tree::Index> last_sign;
  for (Tree::Index at = 0; at <= tree.root(); ++at) {
    if (tree[at].is(Operator::negate)) last_sign = at;
    if (tree[at].is(Operator::power) && last_sign > tree.left(at))
      return judgement.reject(fault::ForbiddenNegation{.why = NegationBan::in_exponent},
                              tree[at].span);
  }
  return false;
}

bool reject_arithmetic(Judgement& judgement, const Evaluation& result, const StepRule& allowed) {
  const Tree& tree = judgement.tree;
  const std::optional<EvaluationError>& error = result.error;
  if (error && error->kind == ArithmeticError::division_by_zero) {
    return judgement.reject(fault::DivisionByZero{.divisor = tree.subtree(Tree::right(error->at))},
                            tree[error->at].span);
  }
  if (!result.forbidden_step) {
    return error && judgement.reject(fault::NoValue{.step = tree.subtree(error->at),
                                                    .why = error->kind,
                                                    .allowed = allowed},
                                     tree[error->at].span);
  }
  fault::ForbiddenStep forbidden{.step = tree.subtree(*result.forbidden_step), .allowed = allowed};
  forbidden.result = evaluate(forbidden.step).value.value_or(0);
  return judgement.reject(std::move(forbidden), tree[*result.forbidden_step].span);
}

void judge_tree(Judgement& judgement, const Puzzle& puzzle, const Rules& rules) {
  judgement.target = puzzle.target;
  const Evaluation result = evaluate_into(judgement, rules.steps());
  if (reject_operators(judgement, judgement.tree, puzzle, rules) ||
      reject_signed_exponent(judgement, rules) ||
      reject_cards(judgement, judgement.tree, puzzle.cards, rules) ||
      reject_arithmetic(judgement, result, rules.steps())) {
    return;
  }
  if (result.value == puzzle.target) return judgement.accept();
  judgement.reject(fault::WrongValue{.value = result.value.value_or(0)});
}

void judge_equation(Judgement& judgement, const Puzzle& puzzle, const Rules& rules,
                    bool ignore_claims) {
  Parsed<Equation> parsed = parse_equation(judgement.answer, rules.dialect());
  if (reject_sides(judgement, parsed, rules)) return;
  Side& judged = main_side(parsed.value, puzzle, rules);
  judgement.tree = std::move(judged.tree);
  if (is_whole(puzzle.cards)) {
    judge_tree(judgement, puzzle, rules);
  } else {
    judge_best_reading(judgement, puzzle, rules);
    if (judged.mixed_number) judged.mixed_number = first_mixed_number(judgement);
  }
  if (judged.mixed_number && judgement.verdict >= Verdict::wrong_cards) {
    judgement.reject(fault::WrongCards{.surplus = fault::WrongCards::Surplus{0, 1, 0}},
                     judged.mixed_number);
  }
  if (ignore_claims) return;
  for (const Side& side : parsed.value) {
    if (&side == &judged || !judgement.correct() || states(side, puzzle.target)) continue;
    judgement.reject(
        fault::FalseClaim{.claimed = std::string(trim(side.span.in(judgement.answer)))}, side.span);
  }
}

Judgement calculate(std::string_view expression, Rules rules) {
  Judgement judgement{.answer = std::string(trim(expression))};
  Parsed<Tree> parsed = parse_expression(judgement.answer, rules.dialect());
  if (parsed.error ? reject_text(judgement, *parsed.error)
                   : reject_extended(judgement, parsed.value, rules)) {
    return judgement;
  }
  judgement.tree = std::move(parsed.value);
  const Evaluation result = evaluate_into(judgement, rules.steps());
  rules.keep_order = false;
  if (!reject_operators(judgement, judgement.tree, Puzzle{}, rules) &&
      !reject_arithmetic(judgement, result, rules.steps())) {
    judgement.accept();
  }
  return judgement;
}

}  // namespace make24
