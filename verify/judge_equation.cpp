#include "verify/judge_equation.hpp"

#include <fmt/format.h>

#include "ast/print.hpp"
#include "eval/evaluate.hpp"
#include "grammar/parse.hpp"
#include "support/text/ascii.hpp"
#include "support/text/printable.hpp"
#include "verify/check_cards.hpp"

namespace make24 {
namespace {

std::string excerpt(const Tree& tree, Tree::Index at) {
  return abbreviate(print(tree.subtree(at), {.keep_tree = true}));
}

void reject_division(Judgement& judgement, Tree::Index division) {
  const Tree& tree = judgement.tree;
  const Tree::Index divisor = Tree::right(division);
  judgement.decide(Verdict::division_by_zero,
                   tree[divisor].is_number()
                       ? "division by zero"
                       : fmt::format("division by zero: {} is 0", excerpt(tree, divisor)),
                   tree[division].span);
}

void reject_step(Judgement& judgement, Tree::Index step, Values allowed) {
  const Tree& tree = judgement.tree;
  const Rational result = evaluate(tree.subtree(step)).value.value_or(0);
  judgement.decide(
      Verdict::forbidden_step,
      fmt::format("{} is {}, and every step must give {}", excerpt(tree, step), brief(result),
                  allowed == Values::whole ? "a whole number above 0" : "0 or more"),
      tree[step].span);
}

void reject_value(Judgement& judgement, const Rational& value, const Rational& target) {
  const Rational excess = value - target;
  judgement.decide(Verdict::wrong_value,
                   compose("it makes ", value, ", which is ", excess.abs(),
                           excess.sign() > 0 ? " more than " : " less than ", target));
}

std::string_view why_no_negation(const Rules& rules) {
  if (!rules.negation) return "by these rules";
  if (rules.keep_order) return "when the cards keep their order";
  return rules.signs_can_move() ? "when the target is negative" : "unless both + and - are";
}

/// The side with the most numbers; of several such, the first that has the right cards.
Side& main_side(Equation& sides, const Puzzle& puzzle, const Rules& rules) {
  const auto fits = [&](const Side& side) { return !check_cards(side.tree, puzzle.cards, rules); };
  Side* best = &sides.front();
  std::size_t most = best->tree.count_numbers();
  for (Side& side : std::span(sides.data(), sides.size()).subspan(1)) {
    const std::size_t numbers = side.tree.count_numbers();
    if (numbers > most || (numbers == most && fits(side) && !fits(*best))) {
      best = &side;
      most = numbers;
    }
  }
  return *best;
}

void check_claim(Judgement& judgement, const Side& claim, const Rational& target) {
  if (evaluate(claim.tree).value == target) return;
  judgement.decide(Verdict::false_claim,
                   fmt::format("the expression is right, but it equals {}, not {}", brief(target),
                               excerpt(claim.tree, claim.tree.root())),
                   claim.span);
}

}  // namespace

void reject_text(Judgement& judgement, const ParseError& error) {
  judgement.decide(verdict_for(error), describe(error, judgement.answer),
                   error.is_too_large() ? std::nullopt : std::optional(error.span));
}

bool reject_operators(Judgement& judgement, const Puzzle& puzzle, const Rules& rules) {
  for (const Node& node : judgement.tree.nodes()) {
    if (node.kind == NodeKind::operation && !rules.operators.contains(node.op)) {
      judgement.decide(Verdict::forbidden_operator,
                       fmt::format("{} is not allowed; the operators are {}", traits(node.op).name,
                                   rules.operators.to_string()),
                       node.span);
      return true;
    }
    if (node.kind == NodeKind::negation && !rules.allows_negation(puzzle.target)) {
      judgement.decide(Verdict::forbidden_operator,
                       fmt::format("a minus sign before a card or bracket is not allowed {}",
                                   why_no_negation(rules)),
                       node.span);
      return true;
    }
  }
  return false;
}

bool reject_arithmetic(Judgement& judgement, const Evaluation& result, Values allowed) {
  if (!result.value) {
    reject_division(judgement, result.division_by_zero);
  } else if (result.forbidden_step) {
    reject_step(judgement, *result.forbidden_step, allowed);
  }
  return !result.value || result.forbidden_step;
}

void judge_tree(Judgement& judgement, const Puzzle& puzzle, const Rules& rules) {
  const Evaluation result = evaluate(judgement.tree, rules.values);
  judgement.value = result.value;
  if (reject_operators(judgement, puzzle, rules)) return;

  if (std::optional<CardFault> fault = check_cards(judgement.tree, puzzle.cards, rules)) {
    return judgement.decide(Verdict::wrong_cards, std::move(fault->message), fault->place);
  }
  if (reject_arithmetic(judgement, result, rules.values)) return;
  if (result.value && *result.value != puzzle.target) {
    return reject_value(judgement, *result.value, puzzle.target);
  }
  judgement.decide(Verdict::correct, compose("it makes ", puzzle.target));
}

void judge_equation(Judgement& judgement, const Puzzle& puzzle, const Rules& rules,
                    bool ignore_claims) {
  Parsed<Equation> parsed = parse_equation(judgement.answer);
  if (parsed.error) return reject_text(judgement, *parsed.error);

  Side& judged = main_side(parsed.value, puzzle, rules);
  judgement.tree = std::move(judged.tree);
  judge_tree(judgement, puzzle, rules);
  if (ignore_claims) return;
  for (const Side& side : parsed.value) {
    if (&side != &judged && judgement.correct()) check_claim(judgement, side, puzzle.target);
  }
}

Judgement calculate(std::string_view expression, Rules rules) {
  Judgement judgement{.answer = std::string(trim(expression))};
  Parsed<Tree> parsed = parse_expression(judgement.answer);
  if (parsed.error) {
    reject_text(judgement, *parsed.error);
    return judgement;
  }
  judgement.tree = std::move(parsed.value);
  const Evaluation result = evaluate(judgement.tree, rules.values);
  judgement.value = result.value;
  rules.keep_order = false;
  if (!reject_operators(judgement, {}, rules) &&
      !reject_arithmetic(judgement, result, rules.values)) {
    judgement.verdict = Verdict::correct;
  }
  return judgement;
}

}  // namespace make24
