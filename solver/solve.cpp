#include "solver/solve.hpp"

#include "ast/print.hpp"
#include "solver/find_all.hpp"
#include "solver/find_closest.hpp"
#include "solver/find_one.hpp"
#include "solver/parts.hpp"
#include "solver/solution_list.hpp"
#include "solver/solve_with.hpp"
#include "support/work/parallel.hpp"

namespace make24 {
namespace {

// Up to these sizes the whole list is cheap, so that the first few are truly the simplest.
constexpr std::size_t kLargestSortedForFirst = 5;
constexpr std::size_t kLargestSortedForLimit = 7;
/// The most parts of a hand for which a list cut short by a limit is worth trying to finish.
constexpr std::uint64_t kMostPartsListed = 1U << 10U;

/// Decides how to fill one puzzle's list.
class Collector {
 public:
  Collector(Tables& tables, const Puzzle& puzzle, const SolveOptions& options)
      : tables_(tables),
        puzzle_(puzzle),
        options_(options),
        most_(options.first ? 1 : options.limit.value_or(SIZE_MAX)),
        list_(options.distinct, tables.rules(), tables.meter().budget()) {}

  Solutions run() {
    Solutions result;
    bool all_found = false;
    result.stop = run_until_stopped([&] { all_found = collect(result); });
    if (list_.size() > 0 || result.stop == Stop::none) result.solvable = list_.size() > 0;
    result.complete = all_found && list_.size() <= most_;
    result.trees = list_.take_simplest(most_);
    for (const PackedTree& tree : result.trees)
      result.list.push_back(print(tree.unpack(), {.keep_tree = true}));
    return result;
  }

 private:
  [[nodiscard]] bool every_tree() const { return options_.distinct == Distinct::trees; }

  /// Returns whether the list now holds every solution.
  bool collect(Solutions& result) {
    const std::size_t size = puzzle_.cards.size();
    if (size <= (options_.first ? kLargestSortedForFirst : kLargestSortedForLimit)) {
      return list_up_to(SIZE_MAX);
    }
    const std::vector<Rational> hand = values_of(puzzle_.cards);
    const std::optional<Tree> plan = find_plan(hand, puzzle_.target, tables_);
    if (!plan) return true;
    list_.add(with_cards(*plan, puzzle_.cards));
    if (most_ == 1) return false;
    if (can_list(puzzle_.cards, tables_.rules(), every_tree())) return list_up_to(most_);
    result.too_many = !options_.limit;
    if (result.too_many) return false;

    guess_more(hand);
    if (list_.size() >= most_) return false;
    if (Parts::count_of(select_all(hand, false).values) > kMostPartsListed) {
      throw Stopped{Stop::effort};
    }
    return list_up_to(most_);
  }

  /// Goes one past `most`, to learn whether that was all.
  bool list_up_to(std::size_t most) {
    return each_solution(puzzle_, every_tree(), tables_, [&](const Tree& tree) {
      list_.add(tree);
      return list_.size() <= most;
    });
  }

  void guess_more(const std::vector<Rational>& hand) {
    constexpr int kMostMisses = 8;
    Random random(0);
    for (int misses = 0; list_.size() < most_ && misses < kMostMisses;) {
      tables_.trim();
      const std::optional<Tree> plan = guess_plan(hand, puzzle_.target, tables_, random);
      misses = plan && list_.add(with_cards(*plan, puzzle_.cards)) ? 0 : misses + 1;
    }
  }

  Tables& tables_;
  const Puzzle& puzzle_;
  const SolveOptions& options_;
  std::size_t most_;
  SolutionList list_;
};

}  // namespace

Solutions solve_with(Tables& tables, const Puzzle& puzzle, const SolveOptions& options) {
  Solutions result = Collector(tables, puzzle, options).run();
  if (options.closest && result.solvable == false) {
    result.stop = run_until_stopped([&] { find_closest(puzzle, tables, result.closest); });
  }
  return result;
}

Solutions solve(const Puzzle& puzzle, const Rules& rules, const SolveOptions& options,
                const Limits& limits) {
  Budget budget(limits);
  Tables tables(rules, budget);
  return solve_with(tables, puzzle, options);
}

struct BatchSolver::State {
  State(const Rules& rules, const SolveOptions& wanted, const Limits& limits)
      : options(wanted), budget(limits), tables(rules, budget) {}

  SolveOptions options;
  Budget budget;
  WorkerTables tables;
};

BatchSolver::BatchSolver(const Rules& rules, const SolveOptions& options, const Limits& limits)
    : state_(std::make_unique<State>(rules, options, limits)) {}

BatchSolver::~BatchSolver() = default;

std::vector<Solutions> BatchSolver::solve(std::span<const Puzzle> puzzles) {
  std::vector<Solutions> results(puzzles.size());
  const Stop stop = run_until_stopped([&] {
    state_->budget.check();
    parallel_for(puzzles.size(), state_->budget, [&](std::size_t index, unsigned worker) {
      Solutions& result = results[index];
      result = solve_with(state_->tables.of(worker), puzzles[index], state_->options);
      // One hand may run out of memory and the next be fine; the hook ends them all.
      if (result.stop != Stop::none) state_->budget.check();
    });
  });
  for (Solutions& each : results) {
    if (!each.solvable && each.stop == Stop::none) each.stop = stop;
  }
  return results;
}

Reach reach(std::span<const Rational> values, const Rational& target, const Rules& rules,
            const Limits& limits) {
  Budget budget(limits);
  Tables tables(rules, budget);
  Reach result;
  run_until_stopped([&] {
    const std::optional<Tree> plan = find_plan(values, target, tables);
    result = {plan.has_value(), plan.value_or(Tree())};
  });
  return result;
}

}  // namespace make24
