#include "solver/general/solver.hpp"

#include <algorithm>

#include "solver/general/trees.hpp"
#include "solver/strategy.hpp"

namespace make24::general {
namespace {

constexpr std::int64_t kLargestSmallStep = 200'000;
constexpr std::size_t kLeastTriedWhole = 7;
constexpr std::size_t kPlenty = std::size_t{64} << 20U;
/// No search of every expression could end for more cards, so it gives up after some seconds.
constexpr std::size_t kLargestExhausted = 12;
constexpr std::uint64_t kPatience = 200'000'000;
constexpr std::size_t kLongestShortNumeral = 18;

/// The tuned engines find a solution with the four operators, the plainest kind, far sooner. On one
/// thread and with a fixed effort, they end the same way everywhere. Difficulties rest on it.
std::optional<Tree> try_four_operators(const Selection& some, const Rational& target, Rules rules,
                                       Budget& outer) {
  constexpr std::uint64_t kEffort = 5'000'000;
  rules = with_four_operators(rules);
  rules.use = Use::all;
  const auto heed_outer = [&](const Progress&) {
    return run_until_stopped([&] { outer.check(std::uint64_t{1} << 14U); });
  };
  Budget budget({.memory = outer.limits().memory / 4, .effort = kEffort, .hook = heed_outer});
  Workspace workspace(rules, budget);
  std::optional<Tree> plan;
  run_until_stopped([&] { plan = find_plan_to_rate(some.values, target, workspace); });
  outer.check();
  return plan;
}

}  // namespace

std::vector<Tree> card_leaves(const Selection& some, const Hand& cards) {
  std::vector<Tree> leaves;
  leaves.reserve(some.positions.size());
  for (const std::size_t at : some.positions) leaves.emplace_back(cards[at]);
  return leaves;
}

Solver::Solver(const Rules& rules, Budget& budget) : full_(rules, budget) {
  const Rules whole = with_values(rules, without_fractions(rules.values));
  if (rules.max_step.value_or(INT64_MAX) > kLargestSmallStep) {
    Rules small = whole;
    small.max_step = kLargestSmallStep;
    stricter_.emplace_back(small, budget);
  }
  if (whole != rules) stricter_.emplace_back(whole, budget);
}

Solver& Solver::of(Workspace& workspace, std::span<const Rational> hand) {
  Budget& budget = workspace.meter().budget();
  const Limits& limits = budget.limits();
  Selection all = select_all(hand, workspace.rules().keep_order);
  std::shared_ptr<Solver>& solver = workspace.general_solver();
  // Another target for the same hand needs the same tables, however large they are.
  if (solver && solver->hand_.values != all.values &&
      solver->bytes() > std::min(kPlenty, limits.memory / 8 / (limits.threads + 1))) {
    solver.reset();
  }
  if (!solver) solver = std::make_shared<Solver>(workspace.rules(), budget);
  solver->hand_ = std::move(all);
  solver->search().pace().set_patience(solver->patience());
  return *solver;
}

std::size_t Solver::bytes() const {
  std::size_t total = full_.groups.bytes();
  for (const Engine& engine : stricter_) total += engine.groups.bytes();
  return total;
}

std::uint64_t Solver::patience() const {
  return hand_.values.size() <= kLargestExhausted ? UINT64_MAX : kPatience;
}

bool Solver::tries_whole_steps(std::size_t cards) const {
  return cards >= kLeastTriedWhole && hand_.values.size() <= kLargestExhausted;
}

Flow Solver::each_choice(SelectionVisitor visit) {
  return each_allowed_selection(hand_, full_.groups.rules(), visit);
}

void Solver::gather_workers() {
  full_.search.gather_workers();
  for (Engine& engine : stricter_) engine.search.gather_workers();
}

bool Solver::makes(const Rational& target, unsigned worker) {
  const auto makes_with = [&](Engine& engine) {
    Search& search = engine.search.worker(worker);
    search.pace().set_patience(patience());
    const Value value = engine.groups.arithmetic().value_of(target);
    return stops(each_choice([&](const Selection& some) {
      search.pace().spend(16);
      return stop_if(search.makes(engine.groups.of(some.values), value));
    }));
  };
  if (tries_whole_steps(hand_.values.size()) && std::ranges::any_of(stricter_, makes_with))
    return true;
  if (makes_with(full_)) return true;
  vouch_for_failure();
  return false;
}

std::optional<Tree> Solver::find_one(const Selection& some, const Rational& target,
                                     const std::vector<Tree>& leaves) {
  const auto find_with = [&](Engine& engine) {
    engine.search.pace().spend(16);
    return TreeWriter(engine.search, engine.groups.of(some.values), leaves)
        .find_one(engine.groups.arithmetic().value_of(target));
  };
  // Up to seven cards, the full search itself looks for the plainest.
  if (some.values.size() <= kLeastTriedWhole) return find_with(full_);
  if (const auto plan =
          try_four_operators(some, target, full_.groups.rules(), full_.groups.budget()))
    return substitute(*plan, leaves);
  if (tries_whole_steps(some.values.size())) {
    for (Engine& engine : stricter_) {
      if (std::optional<Tree> tree = find_with(engine)) return tree;
    }
  }
  return find_with(full_);
}

/// Where steps are bounded, the search does not work back to an operand beyond 63 bits. Only a
/// numeral of many digits, or a value from a forbidden step, could be one.
void Solver::vouch_for_failure() const {
  const Rules& rules = full_.groups.rules();
  if (!rules.steps().max_step) return;
  const auto is_long = [](const Rational& value) { return !value.terms(); };
  const auto is_digit = [](const Rational& value) {
    return value.is_integer() && value.sign() >= 0 && value <= 9;
  };
  const auto digits = static_cast<std::size_t>(std::ranges::count_if(hand_.values, is_digit));
  if (std::ranges::any_of(hand_.values, is_long) ||
      (rules.allows(Extra::join) && digits > kLongestShortNumeral)) {
    throw Stopped{Stop::effort};
  }
}

}  // namespace make24::general
