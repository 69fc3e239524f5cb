#include "solver/puzzles/census.hpp"

#include <algorithm>
#include <numeric>

#include "solver/puzzles/hand_space.hpp"
#include "solver/puzzles/refusal.hpp"
#include "solver/solve_with.hpp"
#include "solver/strategy.hpp"
#include "support/text/input_error.hpp"
#include "support/work/parallel.hpp"

namespace make24 {
namespace {

constexpr std::uint64_t kMostHands = 10'000'000'000;
constexpr std::uint64_t kMostTargets = 10'000'000;
constexpr std::size_t kMostHandsInBlock = 4096;
constexpr std::size_t kMostPuzzlesInBlock = 1U << 21U;

std::size_t count_targets(const Game& game) {
  const std::uint64_t targets = game.targets ? game.targets->size() : 1;
  if (targets > kMostTargets) throw InputError(PuzzleRefusal::too_many_targets);
  return static_cast<std::size_t>(targets);
}

/// Takes the hands in blocks. Each block is solved on all threads and then counted in order.
class CensusTaker {
 public:
  CensusTaker(const Game& game, const CensusOptions& options, Budget& budget, Census& census)
      : game_(game),
        options_(options),
        budget_(budget),
        census_(census),
        space_(game.deck, game.size),
        targets_(count_targets(game)),
        workspaces_(game.rules, budget),
        marker_(game, budget) {
    refuse_the_impossible();
    if (options.by_target) census.by_target.resize(targets_);
  }

  void run() {
    const Budget::Stage stage(budget_, Activity::counting, census_.hands_in_deck);
    const std::size_t block_size =
        std::clamp<std::size_t>(kMostPuzzlesInBlock / targets_, 1, kMostHandsInBlock);
    Hand hand = space_.first();
    for (bool more = true; more;) {
      std::size_t size = 0;
      hands_.resize(block_size);
      for (; more && size < block_size; more = space_.advance(hand)) hands_[size++] = hand;
      hands_.resize(size);
      const Stop stop = run_until_stopped([&] { solve_block(stage); });
      for (std::size_t index = 0; index < size && finished_[index] != 0; ++index) count(index);
      if (stop != Stop::none) throw Stopped{stop};
    }
  }

 private:
  void refuse_the_impossible() {
    census_.hands_in_deck = space_.count().value_or(UINT64_MAX);
    if (census_.hands_in_deck > kMostHands) throw InputError(PuzzleRefusal::too_many_hands);
    Hand unequal;
    while (unequal.size() < game_.size) unequal.emplace_back(unequal.size());
    if (options_.distinct && !can_list(unequal, game_.rules, *options_.distinct)) {
      throw InputError(PuzzleRefusal::too_many_solutions);
    }
  }

  std::span<std::uint8_t> row(std::size_t index) {
    return std::span(made_).subspan(index * targets_, targets_);
  }

  void solve_block(const Budget::Stage& stage) {
    finished_.assign(hands_.size(), 0);
    made_.assign(hands_.size() * targets_, 0);
    if (options_.distinct) solutions_.assign(made_.size(), 0);
    budget_.check();
    marker_.prepare(hands_);
    parallel_for(hands_.size(), budget_, [&](std::size_t index, unsigned worker) {
      marker_.mark(index, worker, workspaces_.of(worker), row(index));
      if (options_.distinct) count_solutions(index, *options_.distinct, workspaces_.of(worker));
      finished_[index] = 1;
      stage.advance();
    });
  }

  void count_solutions(std::size_t index, Distinct level, Workspace& workspace) {
    for (std::size_t at = 0; at < targets_; ++at) {
      if (row(index)[at] == 0) continue;
      const Solutions found =
          solve_with(workspace, {hands_[index], census_target(game_, at)}, {.distinct = level});
      if (!found.complete) throw Stopped{found.stop};
      solutions_[index * targets_ + at] = found.trees.size();
    }
  }

  void count(std::size_t index) {
    const std::span<const std::uint8_t> made = row(index);
    ++census_.hands;
    census_.puzzles += targets_;
    census_.total.solvable += std::accumulate(made.begin(), made.end(), 0U);
    if (!options_.distinct && !options_.by_target && !options_.each_puzzle) return;

    Puzzle puzzle{hands_[index], {}};
    for (std::size_t at = 0; at < targets_; ++at) {
      const std::uint64_t solutions = options_.distinct ? solutions_[index * targets_ + at] : 0;
      census_.total.solutions += solutions;
      if (options_.by_target) {
        census_.by_target[at].solvable += made[at];
        census_.by_target[at].solutions += solutions;
      }
      if (options_.each_puzzle) {
        puzzle.target = census_target(game_, at);
        options_.each_puzzle(puzzle, made[at] != 0);
      }
    }
  }

  const Game& game_;
  const CensusOptions& options_;
  Budget& budget_;
  Census& census_;
  HandSpace space_;
  std::size_t targets_;
  Workspaces workspaces_;
  TargetMarker marker_;
  // The block in hand. `made_` and `solutions_` have a row for each hand and a column for each
  // target.
  std::vector<Hand> hands_;
  std::vector<std::uint8_t> finished_;
  std::vector<std::uint8_t> made_;
  std::vector<std::uint64_t> solutions_;
};

}  // namespace

Rational census_target(const Game& game, std::size_t index) {
  return game.targets ? Rational(game.targets->first) + index : game.target;
}

Census take_census(const Game& game, const CensusOptions& options, const Limits& limits) {
  if (game.most_cards() != game.size) throw InputError(PuzzleRefusal::census_of_many_sizes);
  Budget budget(limits);
  Census census;
  census.stop =
      run_until_stopped([&] { CensusTaker(game.as_dealt(), options, budget, census).run(); });
  return census;
}

}  // namespace make24
