// The one place that picks an engine for a question. Its part for ranges of targets is in
// target_strategy.cpp. These functions throw Stopped.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "eval/rules/game.hpp"
#include "solver/classic/selections.hpp"
#include "solver/classic/workspace.hpp"
#include "solver/listing/solution_list.hpp"
#include "solver/solve.hpp"

namespace make24 {

/// Whether any question about the hand is light work for one thread.
bool is_small_hand(const Hand& cards);

bool is_solvable(const Hand& cards, const Rational& target, Workspace& workspace);

/// As `is_solvable` under the four operators, for a target that whole steps do not reach.
bool makes_hard_target(const Hand& cards, const Rational& target, Workspace& workspace);

/// A plan with as few cards as the rules allow; see `with_cards`.
std::optional<Tree> find_plan(std::span<const Rational> hand, const Rational& target,
                              Workspace& workspace);

/// A plan for cards that are sorted unless their order is kept, under the four operators.
std::optional<Tree> plan_with_every_card(std::span<const Rational> sorted, const Rational& target,
                                         Workspace& workspace);

/// How much of a puzzle's solutions a list has been given.
enum class Listed : std::uint8_t { all, some, one_of_too_many };

class TargetSurvey;

/// Gives `list` enough solutions to choose from for these options. A `survey` of the hand, if there
/// is one, gives the first.
Listed collect_solutions(const Puzzle& puzzle, const SolveOptions& options, Workspace& workspace,
                         SolutionList& list, const TargetSurvey* survey = nullptr);

/// Whether all solutions of the hand can be listed in reasonable time and memory.
bool can_list(const Hand& cards, const Rules& rules, Distinct level);

/// Keeps in `best` the value nearest to the target, so that it outlasts a Stopped.
void find_closest(const Puzzle& puzzle, Workspace& workspace, std::optional<Closest>& best);

/// How many of the targets that a hand makes have been marked.
enum class Marked : std::uint8_t { few, nearly_all, all };

/// Sets `made[t - targets.first]` for the targets that the hand is quickly seen to make.
Marked mark_easy_targets(const Hand& cards, TargetRange targets, Workspace& workspace,
                         std::span<std::uint8_t> made);

class Sweep;

/// Which of a game's targets each of many hands can make.
class TargetMarker {
 public:
  TargetMarker(const Game& game, Budget& budget);
  ~TargetMarker();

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

}  // namespace make24
