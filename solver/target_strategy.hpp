// The strategy's part for ranges of targets. These functions throw Stopped.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "solver/classic/sweep.hpp"
#include "solver/selections.hpp"
#include "solver/solve.hpp"
#include "solver/workspace.hpp"

namespace make24 {

/// How many of the targets that a hand makes have been marked.
enum class Marked : std::uint8_t { few, nearly_all, all };

/// Sets `made[t - targets.first]` for the targets that the hand is quickly seen to make.
Marked mark_easy_targets(const Hand& cards, TargetRange targets, Workspace& workspace,
                         std::span<std::uint8_t> made);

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

/// Which cards of one hand to solve each target with. It sweeps the selections, the smallest first.
/// That spares each target the proof that fewer cards cannot make it.
class TargetSurvey {
 public:
  static bool pays(const Hand& cards, TargetRange targets, const Rules& rules,
                   const SolveOptions& options);

  TargetSurvey(const Hand& cards, TargetRange targets, const Rules& rules, Budget& budget);

  /// Whether threads may take targets side by side.
  [[nodiscard]] bool leaves_light_work() const;

  /// As the strategy's `find_plan`, for one of the targets.
  std::optional<Tree> find_plan(const Rational& target, Workspace& workspace) const;

 private:
  struct Lead {
    Selection cards;
    bool in_whole_steps;
  };

  void sweep(std::span<const Selection> selections, const Sweep::Hands& kind, const Rules& rules,
             Budget& budget);

  std::vector<Rational> hand_;
  TargetRange targets_;
  Reservation memory_;
  std::vector<Lead> leads_;
  std::vector<std::uint8_t> made_;
  std::vector<std::uint32_t> lead_of_;  ///< for each target that is made
  bool is_sure_ = true;                 ///< that no other target can be made
};

}  // namespace make24
