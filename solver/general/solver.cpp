#include "solver/general/solver.hpp"

#include <algorithm>

#include "solver/general/trees.hpp"

namespace make24::general {
namespace {

constexpr std::int64_t kLargestSmallStep = 200'000;
constexpr std::size_t kLeastTriedWhole = 7;
constexpr std::size_t kPlenty = std::size_t{64} << 20U;
/// No search of every expression could end for more cards, so it gives up after some seconds.
constexpr std::size_t kLargestExhausted = 12;
constexpr std::uint64_t kPatience = 200'000'000;
constexpr std::size_t kLongestShortNumeral = 18;

Rules with_small_whole_steps(Rules rules) {
  if (rules.values == Values::rational) rules.values = Values::integer;
  if (rules.values == Values::nonnegative) rules.values = Values::whole_or_zero;
  rules.max_step = std::min(rules.max_step.value_or(INT64_MAX), kLargestSmallStep);
  return rules;
}

}  // namespace

std::vector<Tree> card_leaves(const Selection& some, const Hand& cards) {
  std::vector<Tree> leaves;
  leaves.reserve(some.positions.size());
  for (const std::size_t at : some.positions) leaves.emplace_back(cards[at]);
  return leaves;
}

Solver::Solver(const Rules& rules, Budget& budget) : full_(rules, budget) {
  if (const Rules whole = with_small_whole_steps(rules); whole != rules)
    whole_.emplace(whole, budget);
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
  return full_.groups.bytes() + (whole_ ? whole_->groups.bytes() : 0);
}

std::uint64_t Solver::patience() const {
  return hand_.values.size() <= kLargestExhausted ? UINT64_MAX : kPatience;
}

bool Solver::tries_whole_steps(std::size_t cards) const {
  return whole_ && cards >= kLeastTriedWhole && hand_.values.size() <= kLargestExhausted;
}

Flow Solver::each_choice(const SelectionVisitor& visit) {
  return each_allowed_selection(hand_, full_.groups.rules(), visit);
}

void Solver::gather_workers() {
  full_.search.gather_workers();
  if (whole_) whole_->search.gather_workers();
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
  if (whole_ && tries_whole_steps(hand_.values.size()) && makes_with(*whole_)) return true;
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
  std::optional<Tree> tree;
  // Up to seven cards, a solution with the four operators comes first even if it has fractions.
  if (whole_ && tries_whole_steps(some.values.size() - 1)) tree = find_with(*whole_);
  return tree ? tree : find_with(full_);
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
