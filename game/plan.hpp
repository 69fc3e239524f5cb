// A way from the cards on the table to the target.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "eval/evaluate.hpp"
#include "game/board.hpp"
#include "solver/solve.hpp"
#include "verify/writing.hpp"

namespace make24 {

std::vector<Rational> values_of(const std::vector<Position::Entry>& cards);

struct Plan {
  std::vector<Position::Entry> cards;
  Layout numbers;  ///< the cards, each as it is or written with others
  Tree shape;      ///< its holes are positions in `numbers`

  [[nodiscard]] const Writing& number_at(Tree::Index hole) const;
  /// The cards that a part of `shape` takes, from left to right.
  [[nodiscard]] std::vector<Position::Entry> cards_under(Tree::Index at) const;
  /// A part of `shape` as an expression of the dealt cards.
  [[nodiscard]] Tree expression(Tree::Index at) const;
  /// The values that the operation `at` takes and gives.
  [[nodiscard]] Step step(Tree::Index at) const;
};

/// `solution` with a hole for each number, which takes the first cards that it may.
std::optional<Plan> place_on(const std::vector<Position::Entry>& cards, const Hand& hand,
                             const Tree& solution, const Rules& rules);

struct PlanSearch {
  std::optional<bool> solvable;  ///< empty if the search was stopped before it knew
  std::optional<Plan> plan;
};

/// Whether the player has given this solution already.
using IsFound = std::function<bool(const Tree&)>;

/// `limits`, cut down for a search that nobody waits for: a moment's work, on one thread so that
/// it finds the same on every machine.
Limits for_a_moment(Limits limits);

/// Prefers the most natural solution that is not found yet, among those that differ by `distinct`.
PlanSearch plan_from(const Board& board, const Limits& limits, Distinct distinct,
                     const IsFound& is_found);

}  // namespace make24
