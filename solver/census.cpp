#include "solver/census.hpp"

#include <algorithm>
#include <numeric>

#include "rules/game.hpp"
#include "solver/find_all.hpp"
#include "solver/find_one.hpp"
#include "solver/hand_space.hpp"
#include "solver/solve_with.hpp"
#include "solver/value_stream.hpp"
#include "solver/whole_sweep.hpp"
#include "support/text/input_error.hpp"
#include "support/work/parallel.hpp"

namespace make24 {
namespace {

constexpr std::uint64_t kMostHands = 10'000'000'000;
constexpr std::uint64_t kMostTargets = 10'000'000;
constexpr std::size_t kMostHandsInBlock = 4096;
constexpr std::size_t kMostPuzzlesInBlock = 1U << 21U;

/// Seeing all of a hand's values costs about as much as asking for this many targets one by one.
bool is_cheaper_to_see_all(std::size_t cards, std::size_t targets) {
  return cards <= 7 && targets >= std::size_t{4} << (3 * (std::max<std::size_t>(cards, 4) - 4));
}

void mark_all_values(const Hand& hand, TargetRange targets, Tables& tables,
                     std::span<std::uint8_t> made) {
  const auto mark = [&](const auto& value, const auto& /*stream*/) {
    const std::optional<std::int64_t> whole = value.to_integer();
    if (whole && *whole >= targets.first && *whole <= targets.last)
      made[*whole - targets.first] = 1;
  };
  const auto stream = [&](auto& search, Group& group, const auto& /*goal*/) {
    ValueStream(search, mark).run(group);
  };
  each_allowed_selection(select_all(values_of(hand), tables.rules().keep_order), tables.rules(),
                         [&](const Selection& some) {
                           tables.with_search(some.values, targets.first, stream);
                           return false;
                         });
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
        targets_(game.targets ? game.targets->size() : 1),
        tables_(game.rules, budget) {
    refuse_the_impossible();
    if (WholeSweep::suits(game)) sweep_.emplace(game, budget);
    if (options.by_target) census.by_target.resize(targets_);
  }

  void run() {
    const Budget::Stage stage(budget_, "counting", census_.hands_in_deck);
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
    if (census_.hands_in_deck > kMostHands) {
      throw InputError(
          "a census of more than 10^10 hands would not finish; narrow --deck or --size");
    }
    if (targets_ > kMostTargets) throw InputError("a census takes at most 10^7 targets");
    Hand unequal(game_.size);
    std::iota(unequal.begin(), unequal.end(), 0);
    if (options_.distinct &&
        !can_list(unequal, game_.rules, options_.distinct == Distinct::trees)) {
      throw InputError("hands of this size have too many solutions to count; leave out --distinct");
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
    if (sweep_) sweep_->prepare(hands_);
    parallel_for(hands_.size(), budget_, [&](std::size_t index, unsigned worker) {
      mark(index, worker);
      if (options_.distinct) count_solutions(index, *options_.distinct, tables_.of(worker));
      finished_[index] = 1;
      stage.advance();
    });
  }

  void mark(std::size_t index, unsigned worker) {
    if (sweep_) return sweep_->mark(index, worker, row(index));
    if (game_.targets && is_cheaper_to_see_all(game_.size, targets_)) {
      return mark_all_values(hands_[index], *game_.targets, tables_.of(worker), row(index));
    }
    for (std::size_t at = 0; at < targets_; ++at) {
      row(index)[at] = is_solvable(hands_[index], census_target(game_, at), tables_.of(worker));
    }
  }

  void count_solutions(std::size_t index, Distinct level, Tables& tables) {
    for (std::size_t at = 0; at < targets_; ++at) {
      if (row(index)[at] == 0) continue;
      const Solutions found =
          solve_with(tables, {hands_[index], census_target(game_, at)}, {.distinct = level});
      if (!found.complete) throw Stopped{found.stop};
      solutions_[index * targets_ + at] = found.list.size();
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
  WorkerTables tables_;
  std::optional<WholeSweep> sweep_;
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
  Budget budget(limits);
  Census census;
  census.stop = run_until_stopped([&] { CensusTaker(game, options, budget, census).run(); });
  return census;
}

}  // namespace make24
