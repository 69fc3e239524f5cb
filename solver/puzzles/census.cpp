#include "solver/puzzles/census.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "solver/puzzles/difficulty.hpp"
#include "solver/puzzles/hand_space.hpp"
#include "solver/puzzles/refusal.hpp"
#include "solver/strategy.hpp"
#include "solver/target_strategy.hpp"
#include "support/text/input_error.hpp"
#include "support/work/parallel.hpp"

namespace make24 {
namespace {

constexpr std::uint64_t kMostHands = 10'000'000'000;
constexpr std::uint64_t kMostTargets = 10'000'000;
constexpr double kUnlisted = -1;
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
        space_(game.deck, game.size, options.every_order ? Orders::every : Orders::sorted),
        targets_(count_targets(game)),
        workspaces_(game.rules, budget),
        whole_workspaces_(with_values(game.rules, without_fractions(game.rules.values)), budget),
        marker_(game, budget),
        memory_(budget) {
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
      for (; more && size < block_size; more = advance(hand)) hands_[size++] = hand;
      hands_.resize(size);
      const Stop stop = run_until_stopped([&] { solve_block(stage); });
      for (std::size_t index = 0; index < size && finished_[index] != 0; ++index) count(index);
      if (stop != Stop::none) throw Stopped{stop};
    }
  }

  void list_by_difficulty(const CensusList& list) {
    for (const auto& [rating, puzzle] : rated_) list.visit(puzzle, rating);
  }

 private:
  /// Where the order is free, one hand is solved for all its orders.
  [[nodiscard]] bool stands_for_its_orders() const {
    return options_.every_order && !game_.rules.keep_order;
  }
  [[nodiscard]] std::uint64_t weight_of(const Hand& hand) const {
    return stands_for_its_orders() ? count_orders<std::uint64_t>(hand) : 1;
  }

  bool advance(Hand& hand) const {
    const bool reorders = options_.every_order && game_.rules.keep_order;
    return (reorders && std::ranges::next_permutation(hand).found) || space_.advance(hand);
  }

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
    if (options_.list) listed_.assign(made_.size(), kUnlisted);
    budget_.check();
    marker_.prepare(hands_);
    parallel_for(hands_.size(), budget_, [&](std::size_t index, unsigned worker) {
      marker_.mark(index, worker, workspaces_.of(worker), row(index));
      if (options_.distinct) count_solutions(index, *options_.distinct, workspaces_.of(worker));
      if (options_.list) choose_listed(index, *options_.list, worker);
      finished_[index] = 1;
      stage.advance(weight_of(hands_[index]));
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

  bool belongs(const Puzzle& puzzle, bool solvable, PuzzleClass wanted, unsigned worker) {
    if (!solvable) return wanted == PuzzleClass::unsolvable;
    if (wanted == PuzzleClass::fractions)
      return !is_solvable(puzzle.cards, puzzle.target, whole_workspaces_.of(worker));
    if (wanted != PuzzleClass::unique) return wanted == PuzzleClass::solvable;
    const Solutions found =
        solve_with(workspaces_.of(worker), puzzle, {.distinct = Distinct::essential, .limit = 2});
    if (found.stop != Stop::none) throw Stopped{found.stop};
    return found.trees.size() == 1;
  }

  void choose_listed(std::size_t index, const CensusList& list, unsigned worker) {
    Puzzle puzzle{hands_[index], {}};
    for (std::size_t at = 0; at < targets_; ++at) {
      puzzle.target = census_target(game_, at);
      if (!belongs(puzzle, row(index)[at] != 0, list.of, worker)) continue;
      listed_[index * targets_ + at] =
          list.by_difficulty ? difficulty(puzzle, workspaces_.of(worker)) : 0;
    }
  }

  /// A target that is a card must be one that the hand has left in the deck.
  [[nodiscard]] bool can_be_dealt(const Hand& hand, std::size_t at) const {
    if (!game_.target_is_card || !game_.targets) return true;
    const auto target = static_cast<Rank>(game_.targets->at(at));
    return std::cmp_less(std::ranges::count(hand, Card(target)), game_.deck.copies(target));
  }

  void count(std::size_t index) {
    const std::span<const std::uint8_t> made = row(index);
    const std::uint64_t weight = weight_of(hands_[index]);
    if (options_.each_puzzle || options_.list) {
      Hand order = hands_[index];
      do {
        report(index, order);
      } while (stands_for_its_orders() && std::ranges::next_permutation(order).found);
    }
    census_.hands += weight;
    if (!options_.distinct && !options_.by_target && !game_.target_is_card) {
      census_.puzzles += weight * targets_;
      census_.total.solvable += weight * std::accumulate(made.begin(), made.end(), 0U);
      return;
    }
    for (std::size_t at = 0; at < targets_; ++at) {
      if (!can_be_dealt(hands_[index], at)) continue;
      const auto add_to = [&](PuzzleCounts& counts) {
        counts.solvable += weight * made[at];
        if (options_.distinct) counts.solutions += weight * solutions_[index * targets_ + at];
      };
      census_.puzzles += weight;
      add_to(census_.total);
      if (options_.by_target) add_to(census_.by_target[at]);
    }
  }

  void report(std::size_t index, const Hand& order) {
    Puzzle puzzle{order, {}};
    for (std::size_t at = 0; at < targets_; ++at) {
      if (!can_be_dealt(order, at)) continue;
      puzzle.target = census_target(game_, at);
      if (options_.each_puzzle) options_.each_puzzle(puzzle, row(index)[at] != 0);
      if (!options_.list || listed_[index * targets_ + at] == kUnlisted) continue;
      if (options_.list->by_difficulty) {
        memory_.add(2 * sizeof(Puzzle) + order.size() * sizeof(Card));
        rated_.emplace(listed_[index * targets_ + at], puzzle);
      } else {
        options_.list->visit(puzzle, std::nullopt);
      }
      ++census_.listed;
    }
  }

  const Game& game_;
  const CensusOptions& options_;
  Budget& budget_;
  Census& census_;
  HandSpace space_;
  std::size_t targets_;
  Workspaces workspaces_;
  Workspaces whole_workspaces_;  ///< under the same rules, but for fractions
  TargetMarker marker_;
  std::multimap<double, Puzzle> rated_;  ///< a list by difficulty, until it is whole
  Reservation memory_;
  // The block in hand. The last three have a row for each hand and a column for each target.
  std::vector<Hand> hands_;
  std::vector<std::uint8_t> finished_;
  std::vector<std::uint8_t> made_;
  std::vector<std::uint64_t> solutions_;
  std::vector<double> listed_;  ///< `kUnlisted`, or else the difficulty if that is wanted
};

}  // namespace

Rational census_target(const Game& game, std::size_t index) {
  return game.targets ? Rational(game.targets->first) + index : game.target;
}

Census take_census(const Game& game, const CensusOptions& options, const Limits& limits) {
  if (game.most_cards() != game.size) throw InputError(PuzzleRefusal::census_of_many_sizes);
  Budget budget(limits);
  Census census;
  const Game dealt = game.as_dealt();
  std::optional<CensusTaker> taker;
  census.stop = run_until_stopped([&] { taker.emplace(dealt, options, budget, census).run(); });
  if (taker && options.list) taker->list_by_difficulty(*options.list);
  return census;
}

}  // namespace make24
