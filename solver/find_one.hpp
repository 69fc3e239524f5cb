// Finding one solution, or proving that there is none. These functions throw Stopped.
#pragma once

#include <optional>
#include <span>

#include "ast/tree.hpp"
#include "solver/selections.hpp"
#include "solver/tables.hpp"
#include "support/work/random.hpp"

namespace make24 {

/// A solution with as few cards as the rules allow. Its numbers are positions in `hand`.
std::optional<Tree> find_plan(std::span<const Rational> hand, const Rational& target,
                              Tables& tables);

/// A plan for all of a large hand, by lucky guesses alone. Finding none proves nothing.
std::optional<Tree> guess_plan(std::span<const Rational> hand, const Rational& target,
                               Tables& tables, Random& random);

/// A plan with the cards in place of their positions.
Tree with_cards(const Tree& plan, const Hand& cards);

bool is_solvable(const Hand& cards, const Rational& target, Tables& tables);

/// Whether a search of every expression could ever finish.
bool can_exhaust(const Selection& all, const Rules& rules);

/// Visits the selections that the rules allow, the smallest first, until `visit` returns true.
bool each_allowed_selection(const Selection& all, const Rules& rules,
                            const std::function<bool(const Selection&)>& visit);

}  // namespace make24
