#include "solver/general/search.hpp"

#include <algorithm>
#include <bit>

#include "solver/classic/fraction.hpp"
#include "solver/general/spelling.hpp"
#include "support/work/parallel.hpp"

namespace make24::general {
namespace {

/// From this many cards, one question is worth starting threads for.
constexpr std::size_t kLeastShared = 6;
/// From this many, a bad first step is dear enough to be worth sorting them.
constexpr std::size_t kLeastSorted = 7;
constexpr std::size_t kLargestRace = 1024;
/// The effort of a question besides its steps.
constexpr std::uint64_t kQuestionEffort = 8;

/// Small whole numbers can be made in the most ways.
int unlikeliness(const LastStep& step) {
  if (!step.large) return -step.allowance;
  if (step.large->is_long()) return 256 - step.allowance;
  const auto bits = [](std::int64_t term) {
    return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(term)));
  };
  return bits(step.large->size()) + 4 * bits(step.large->bottom - 1) - step.allowance;
}

}  // namespace

Search::Search(Groups& groups)
    : groups_(groups),
      arithmetic_(groups.arithmetic()),
      pace_(groups.budget()),
      forward_(groups, pace_),
      dead_ends_(groups.budget()) {}

bool Search::makes(Group& group, Value target, Rarity allowance) {
  // 1. A table knows.
  if (const ValueTable* table = group.table.get()) return table->has(target, allowance);
  if (group.size() <= kAlwaysTabled) return forward_.table_of(group).has(target, allowance);

  // 2. So may the past. What steps have taken from an endless allowance leaves it endless.
  if (allowance > kAnyRarity / 2) allowance = kAnyRarity;
  if (!can_hold(group, target) || dead_ends_.has(group, target, allowance)) return false;

  // 3. Otherwise undo each last step, and ask the same of fewer cards.
  const std::uint64_t before = searched_;
  searched_ += kQuestionEffort;
  const bool found =
      find_last_step(group, goals_for(group, target, allowance), allowance).has_value();
  if (!found && group.size() > kAlwaysTabled + 1) dead_ends_.add(group, target, allowance);
  pay_rent(group, searched_ - before);
  return found;
}

/// Nobody knows how often a group will be asked about. So it gets its table once the searches
/// without one have cost as much, which is never much worse than the best choice.
void Search::pay_rent(Group& group, std::uint64_t effort) {
  std::uint64_t rent = group.rent.fetch_add(effort, std::memory_order_relaxed) + effort;
  if (rent < group.next_review.load(std::memory_order_relaxed)) return;
  group.next_review.store(rent + rent / 2, std::memory_order_relaxed);
  forward_.buy_table(group, rent);
}

bool Search::can_hold(const Group& group, Value value) {
  if (!value.is_long()) return value.size() <= group.largest_term;
  return !group.height_bound || height(arithmetic_.exact(value)) <= *group.height_bound;
}

Goals Search::goals_for(const Group& group, Value target, Rarity allowance) {
  Goals goals{{.value = target, .may_be_step = arithmetic_.allows(target)}};
  for (std::uint32_t at = 0; at < goals.size(); ++at) {
    const Goal result = goals[at];
    if (!result.may_be_step) continue;
    for (const Operator op : groups_.moves().unary()) {
      const Rarity rarity = result.rarity + rarity_of(op);
      // Neither `1!` nor `--3` changes anything.
      if (rarity > allowance || (op == Operator::negate && result.op == op)) continue;
      for (const Value operand : arithmetic_.undo(op, result.value)) {
        if (operand != result.value && can_hold(group, operand))
          goals.push_back({operand, rarity, at, op, arithmetic_.allows(operand)});
      }
    }
  }
  return goals;
}

bool Search::is_leaf(const Group& group, Value value, Rarity allowance) {
  if (group.size() == 1 && value == group.cards[0]) return true;
  return !group.digits.empty() &&
         std::ranges::any_of(numerals_worth(value, group, groups_), [&](const Numeral& numeral) {
           return rarity_of(numeral, group) <= allowance;
         });
}

Flow Search::each_step_at(const Split& split, const Goals& goals, Rarity allowance, bool drop_signs,
                          StepVisitor visit) {
  const std::vector<Move>& moves = groups_.moves().binary(split.side);
  const ValueTable& smalls = forward_.table_of(*split.small);
  for (std::uint32_t at = 0; at < goals.size(); ++at) {
    const Goal& goal = goals[at];
    if (!goal.may_be_step) continue;
    const bool outer_sign = drop_signs && goal.op == Operator::negate;
    for (const ValueTable::Entry& small : smalls.entries()) {
      const Rarity left = allowance - goal.rarity - small.rarity;
      if (left < 0) continue;
      std::uint64_t effort = 0;
      for (const Move& move : moves) {
        // `-(a + b)` is `-a - b`, and `a * -b` is `-a * b`.
        const bool sign_can_move =
            outer_sign || (drop_signs && small.is_negation && !move.small_is_left);
        if (move.rarity > left || (sign_can_move && is_basic(move.op))) continue;
        ++effort;
        const Operands larges =
            arithmetic_.undo(move.op, small.value, move.small_is_left, goal.value);
        LastStep step{&split, at, move, small.value, small.rarity, {}, left - move.rarity};
        if (larges.are_countless && stops(visit(step))) return Flow::stop;
        for (const Value large : larges) {
          step.large = large;
          if (stops(visit(step))) return Flow::stop;
        }
      }
      searched_ += effort;
      pace_.spend(effort);
    }
  }
  return Flow::go_on;
}

Flow Search::each_last_step(Group& group, const Goals& goals, Rarity allowance, OuterSigns signs,
                            StepVisitor visit) {
  if (!goals[0].may_be_step) return Flow::go_on;
  const bool drop_signs = signs == OuterSigns::drop && group.signs_are_free;
  std::size_t size = 1;
  if (group.size() >= kLeastSorted) {
    std::vector<LastStep> steps;
    std::vector<std::pair<int, std::size_t>> order;
    const auto keep = [&](const LastStep& step) {
      order.emplace_back(unlikeliness(step), steps.size());
      steps.push_back(step);
      return Flow::go_on;
    };
    for (const Split& split : groups_.splits(group, size++))
      each_step_at(split, goals, allowance, drop_signs, keep);
    std::ranges::sort(order);
    for (const auto& each : order) {
      if (stops(visit(steps[each.second]))) return Flow::stop;
    }
  }
  for (; size <= group.size() / 2; ++size) {
    for (const Split& split : groups_.splits(group, size)) {
      if (stops(each_step_at(split, goals, allowance, drop_signs, visit))) return Flow::stop;
    }
  }
  return Flow::go_on;
}

bool Search::gives(const LastStep& step, Value large, const Goals& goals) {
  const auto [left, right] =
      step.move.small_is_left ? std::pair(step.small, large) : std::pair(large, step.small);
  return arithmetic_.apply(step.move.op, left, right) == goals[step.goal].value;
}

/// If so, the step's `large` is known after.
bool Search::works(LastStep& step, const Goals& goals) {
  Group& part = *step.split->large;
  if (step.large) return makes(part, *step.large, step.allowance);
  return stops(forward_.each_value(part, step.allowance, Sequence::fixed, [&](Value large, Rarity) {
    if (gives(step, large, goals)) step.large = large;
    return stop_if(step.large.has_value());
  }));
}

std::optional<LastStep> Search::find_last_step(Group& group, const Goals& goals, Rarity allowance) {
  for (std::uint32_t at = 0; at < goals.size(); ++at) {
    const Rarity left = allowance - goals[at].rarity;
    if (is_leaf(group, goals[at].value, left)) return LastStep{.goal = at, .allowance = left};
  }
  const Budget& budget = groups_.budget();
  if (group.size() >= kLeastShared && !budget.in_loop())
    return find_on_all_threads(group, goals, allowance);
  std::optional<LastStep> found;
  each_last_step(group, goals, allowance, OuterSigns::drop, [&](LastStep& step) {
    if (works(step, goals)) found = step;
    return stop_if(found.has_value());
  });
  return found;
}

// ---- Threads

void Search::gather_workers() {
  while (helpers_.size() + 1 < groups_.budget().limits().threads)
    helpers_.push_back(std::make_unique<Search>(groups_));
  for (const auto& helper : helpers_) helper->pace_.set_patience(pace_.patience());
}

std::optional<LastStep> Search::find_on_all_threads(Group& group, const Goals& goals,
                                                    Rarity allowance) {
  std::vector<LastStep> waiting;
  std::optional<LastStep> found;
  each_last_step(group, goals, allowance, OuterSigns::drop, [&](LastStep& step) {
    // The steps of one race are about equally dear, so that their count shows the progress.
    if (!waiting.empty() && waiting[0].split->small->size() != step.split->small->size())
      found = race(waiting, goals);
    if (found) return Flow::stop;
    const bool is_quick = step.split->large->table.get() != nullptr;
    if (is_quick && !works(step, goals)) return Flow::go_on;
    waiting.push_back(step);
    if (is_quick || waiting.size() == kLargestRace) found = race(waiting, goals);
    return stop_if(found.has_value());
  });
  return found ? found : race(waiting, goals);
}

/// The first of the steps that works. It leaves `steps` empty.
std::optional<LastStep> Search::race(std::vector<LastStep>& steps, const Goals& goals) {
  std::atomic<std::size_t> winner = steps.size();
  const Budget::Stage stage(groups_.budget(), Activity::searching, steps.size());
  gather_workers();
  parallel_for(steps.size(), groups_.budget(), [&](std::size_t index, unsigned number) {
    if (winner < index) return;
    Search& search = worker(number);
    const Pace::Race running(search.pace_, winner, index);
    try {
      if (search.works(steps[index], goals)) {
        std::size_t best = winner;
        while (index < best && !winner.compare_exchange_weak(best, index)) {
        }
      }
    } catch (const Overtaken&) {  // NOLINT(bugprone-empty-catch): an earlier step works
    }
    stage.advance();
  });
  const auto found = winner < steps.size() ? std::optional(steps[winner]) : std::nullopt;
  steps.clear();
  return found;
}

}  // namespace make24::general
