// One hand and a range of targets: which cards to solve each target with.
#pragma once

#include <optional>
#include <vector>

#include "solver/classic/selections.hpp"
#include "solver/classic/sweep.hpp"
#include "solver/classic/workspace.hpp"
#include "solver/solve.hpp"

namespace make24 {

/// Sweeps the selections of a hand, the smallest first. That spares each target the proof that
/// fewer cards cannot make it.
class TargetSurvey {
 public:
  static bool pays(const Hand& cards, TargetRange targets, const Rules& rules,
                   const SolveOptions& options);

  /// Throws Stopped.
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
