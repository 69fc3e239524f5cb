#include "verify/credit.hpp"

#include <algorithm>

#include "solver/can_reach.hpp"

namespace make24 {
namespace {

/// Those of `after` that were there before.
std::vector<Rational> values_kept(std::vector<Rational> before, std::span<const Rational> after) {
  std::vector<Rational> kept;
  for (const Rational& value : after) {
    const auto same = std::ranges::find(before, value);
    if (same == before.end()) continue;
    kept.push_back(value);
    before.erase(same);
  }
  return kept;
}

/// Where cards may go unused, to be rid of one is no progress. A step must then make a new value,
/// and one that the target needs.
bool is_idle(const ReviewedStep& step, const std::vector<Rational>& before, const Puzzle& puzzle,
             const Rules& rules, const Limits& limits) {
  if (rules.use == Use::all) return false;
  const std::vector<Rational> kept = values_kept(before, step.left);
  if (kept.size() == step.left.size()) return true;
  return step.solvable == true && !kept.empty() &&
         can_reach(kept, puzzle.target, rules, limits) != false;
}

bool has_won(const ReviewedStep& step, const Puzzle& puzzle, const Rules& rules) {
  return (rules.use == Use::some || step.left.size() == 1) &&
         std::ranges::count(step.left, puzzle.target) > 0;
}

}  // namespace

std::vector<StepCredit> credit_steps(const Judgement& whole, std::span<const ReviewedStep> steps,
                                     const Puzzle& puzzle, const Rules& rules, Limits limits) {
  if (whole.unclosed_reasoning) return {};
  std::size_t unearned = std::max<std::size_t>(puzzle.cards.size() - 1, 1);
  if (whole.correct() && steps.empty()) return {{.keeps_target = true, .credit = unearned}};

  limits.threads = 1;
  std::vector<StepCredit> credits;
  std::vector<Rational> before(puzzle.cards.begin(), puzzle.cards.end());
  for (const ReviewedStep& step : steps) {
    StepCredit earned{.keeps_target = step.solvable == true};
    if (step.refusal) {
      earned.refusal = step.refusal->verdict;
    } else if (whole.correct() && (has_won(step, puzzle, rules) || &step == &steps.back())) {
      earned.credit = unearned;
    } else if (unearned > 0 && step.left.size() < before.size() &&
               !is_idle(step, before, puzzle, rules, limits)) {
      // The last credit is kept for the win, which may need only a root or a factorial more.
      const std::size_t most = earned.keeps_target ? unearned - 1 : unearned;
      earned.credit = std::min(before.size() - step.left.size(), most);
    }
    unearned -= earned.credit;
    credits.push_back(earned);
    before = step.left;
  }
  return credits;
}

}  // namespace make24
