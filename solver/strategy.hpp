// The one place that picks an engine for a question. Its part for ranges of targets is in
// target_strategy.hpp. These functions throw Stopped.
#pragma once

#include <optional>
#include <span>

#include "solver/listing/solution_list.hpp"
#include "solver/selections.hpp"
#include "solver/solve.hpp"
#include "solver/workspace.hpp"

namespace make24 {

/// Whether any question about the hand is light work for one thread.
bool is_small_hand(const Hand& cards);

bool is_solvable(const Hand& cards, const Rational& target, Workspace& workspace);

/// As `is_solvable` under the four operators, for a target that whole steps do not reach.
bool makes_hard_target(const Hand& cards, const Rational& target, Workspace& workspace);

/// A plan with as few cards as the rules allow; see `with_cards`.
std::optional<Tree> find_plan(std::span<const Rational> hand, const Rational& target,
                              Workspace& workspace);

/// The plan that stands for all of a large hand's in its difficulty, under the four operators.
/// Links deal by that difficulty, so this plan must never change.
std::optional<Tree> find_plan_to_rate(std::span<const Rational> hand, const Rational& target,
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

/// `solve` for work that brings its own workspace, and with it its rules and limits.
Solutions solve_with(Workspace& workspace, const Puzzle& puzzle, const SolveOptions& options,
                     const TargetSurvey* survey = nullptr);

}  // namespace make24
