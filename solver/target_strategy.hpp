// The strategy's part for ranges of targets. These functions throw Stopped.
#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "solver/classic/sweep.hpp"
#include "solver/large/whole_search.hpp"
#include "solver/selections.hpp"
#include "solver/solve.hpp"
#include "solver/workspace.hpp"

namespace make24 {

/// Which of a game's targets each of many hands can make.
class TargetMarker {
 public:
  TargetMarker(const Game& game, Budget& budget);

  /// The hands are sorted, and must last until the next call.
  void prepare(std::span<const Hand> hands);

  /// Sets each of `made`, which are zero, to whether the hand `index` makes that target. Workers
  /// may call this side by side.
  void mark(std::size_t index, unsigned worker, Workspace& workspace, std::span<std::uint8_t> made);

 private:
  const Game& game_;
  std::span<const Hand> hands_;
  std::unique_ptr<Sweep> sweep_;
};

/// What can be learnt at once about many targets of one hand, under the four operators. It takes
/// them in blocks, and leaves each target that it cannot settle to a search of its own.
class TargetSurvey {
 public:
  enum class Wants : std::uint8_t { verdicts, plans };

  TargetSurvey(const Hand& cards, TargetRange targets, Wants wants, Workspace& workspace);

  /// Moves on to the next block, which the questions below are about. Their answers
  /// do not depend on the number of threads.
  TargetRange advance();

  /// Whether the target is light work for one thread.
  [[nodiscard]] bool is_settled(std::int64_t target) const;
  bool makes(std::int64_t target, Workspace& workspace);
  /// As the strategy's `find_plan`, but beyond six cards a plan need not have the fewest.
  std::optional<Tree> find_plan(const Rational& target, Workspace& workspace) const;

 private:
  /// What whole steps came to.
  enum class Outcome : std::uint8_t { gave_up, made, hard };

  void search_in_whole_steps();
  void try_whole_steps(std::uint64_t groups_cost);
  void sweep_if_cheaper();
  [[nodiscard]] std::optional<bool> swept_verdict(std::int64_t target) const;
  /// Whether whole steps have yet to be tried in full on a target of the block, and could help.
  [[nodiscard]] bool is_open(std::size_t place) const;
  [[nodiscard]] std::size_t place_of(std::int64_t target) const {
    return static_cast<std::size_t>(target - block_.first);
  }

  const Hand& cards_;
  TargetRange targets_;
  Wants wants_;
  Workspace& workspace_;
  std::uint64_t done_ = 0;
  TargetRange block_{};
  std::vector<Outcome> outcomes_;  ///< for the block
  std::vector<Tree> plans_;

  bool may_search_;
  std::optional<WholeSearch> search_;
  std::uint64_t credit_ = 0;  ///< work that larger tables might have saved
  std::uint64_t made_ = 0;    ///< targets made in whole steps

  bool may_sweep_ = true;
  mutable std::atomic<std::uint64_t> missing_ = 0;  ///< targets ruled out one by one
  std::int64_t first_swept_ = 0;
  std::vector<std::uint8_t> swept_;  ///< whether each target from there is made
};

}  // namespace make24
