// difficulty = log2(1 + 1 / ease). Ease adds up the solution trees for each order of the cards, a
// tree counting for less the larger its steps' results and the more it divides.
#include "solver/puzzles/difficulty.hpp"

#include <cmath>

#include "eval/evaluate.hpp"
#include "solver/general/general.hpp"
#include "solver/strategy.hpp"

namespace make24 {
namespace {

/// Beyond this many cards the trees are too many, and one solution stands for them all.
constexpr std::size_t kLargestSummed = 7;
constexpr double kDivisionWeight = 0.25;

/// The height to the power -3/4, by square roots, which round alike everywhere.
double step_weight(const Rational& result) {
  const std::optional<std::int64_t> size = height(result).to_integer();
  const double root = std::sqrt(static_cast<double>(size.value_or(INT64_MAX)));
  return 1 / (root * std::sqrt(root));
}

/// Dividing by 1, or a number by itself, takes no thought.
template <typename Number>
double operator_weight(Operator op, const Number& left, const Number& right) {
  const bool divides = op == Operator::divide && !(left == right) && right.to_integer() != 1;
  return divides ? kDivisionWeight : 1;
}

/// The weights of all trees by which a group makes a goal that it is known to make.
template <typename Number>
double weigh_trees(Search<Number>& search, Group& group, const Number& goal) {
  if (group.size == 1) return 1;
  double sum = 0;
  search.each_last_step(group, goal, true, [&](const LastStep<Number>& step) {
    const bool known_is_left = step.move.known == KnownSide::left;
    sum += (step.move.known == KnownSide::either ? 2 : 1) *
           operator_weight(step.move.op, known_is_left ? step.known : step.other,
                           known_is_left ? step.other : step.known) *
           weigh_trees(search, *step.split.small, step.known) *
           weigh_trees(search, *step.split.large, step.other);
    return Flow::go_on;
  });
  return sum * step_weight(Rational(goal));
}

double count_orders(std::span<const Rational> sorted) {
  double orders = 1;
  double run = 0;
  for (std::size_t at = 0; at < sorted.size(); ++at) {
    run = at > 0 && sorted[at] == sorted[at - 1] ? run + 1 : 1;
    orders = orders * static_cast<double>(at + 1) / run;
  }
  return orders;
}

double ease_of_all_solutions(const Puzzle& puzzle, Workspace& workspace) {
  const Rules& rules = workspace.rules();
  const auto weigh = [](auto& search, Group& group, const auto& goal) {
    return search.makes(group, goal) ? weigh_trees(search, group, goal) : 0;
  };
  double ease = 0;
  each_allowed_selection(select_all(values_of(puzzle.cards), rules.keep_order), rules,
                         [&](const Selection& some) {
                           ease += workspace.with_search(some.values, puzzle.target, weigh) /
                                   (rules.keep_order ? 1 : count_orders(some.values));
                           return Flow::go_on;
                         });
  return ease;
}

double weigh_steps(const Tree& solution) {
  double weight = 1;
  for (const Step& step : list_steps(solution))
    weight *= step_weight(step.result) * operator_weight(step.op, step.left, step.right);
  return weight;
}

double ease_of_one_solution(const Puzzle& puzzle, Workspace& workspace) {
  const Tree plan = find_plan(values_of(puzzle.cards), puzzle.target, workspace).value();
  return weigh_steps(with_cards(plan, puzzle.cards));
}

/// Each point of rarity halves a tree's weight.
double ease_of_plain_solutions(const Puzzle& puzzle, Workspace& workspace) {
  double ease = 0;
  general::each_plain_solution(
      puzzle, workspace, [&](const Selection& some, const Tree& tree, general::Rarity rarity) {
        ease += std::ldexp(weigh_steps(tree), -rarity) /
                (workspace.rules().keep_order ? 1 : count_orders(some.values));
      });
  return ease;
}

double ease_of(const Puzzle& puzzle, Workspace& workspace) {
  if (workspace.rules().are_general()) return ease_of_plain_solutions(puzzle, workspace);
  return puzzle.cards.size() <= kLargestSummed ? ease_of_all_solutions(puzzle, workspace)
                                               : ease_of_one_solution(puzzle, workspace);
}

/// By repeated squaring, because std::log2 may round differently from one platform to the next.
double portable_log2(double value) {
  int exponent = 0;
  double mantissa = 2 * std::frexp(value, &exponent);
  double result = exponent - 1;
  for (int bit = 1; bit <= 16; ++bit) {
    mantissa *= mantissa;
    if (mantissa < 2) continue;
    mantissa /= 2;
    result += std::ldexp(1, -bit);
  }
  return result;
}

}  // namespace

double difficulty(const Puzzle& puzzle, Workspace& workspace) {
  const double ease = ease_of(puzzle, workspace);
  return std::ceil(100 * portable_log2(1 + 1 / std::max(ease, 1e-300))) / 100;
}

}  // namespace make24
