// The search for large hands: from the cards upward and from the target downward, to meet in the
// middle. docs/search.md says why it misses nothing.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "eval/rules/rules.hpp"
#include "solver/selections.hpp"
#include "support/work/budget.hpp"

namespace make24 {

/// Two operands of one step in a solution. With their values in place of their cards, the hand is
/// still solvable, and much smaller.
struct Meeting {
  struct Operand {
    std::vector<std::size_t> positions;  ///< of its cards in the hand
    Rational value;
  };
  std::array<Operand, 2> operands;
  std::vector<std::size_t> rest;
};

/// Which meeting will do. The earliest is the same on any number of threads, and takes longer.
enum class Wanted : std::uint8_t { any, earliest };

/// Nothing if there is no solution. The order must be free and every card used; `cards` are sorted,
/// at least four, and have at most `Parts::kMost` parts.
std::optional<Meeting> meet_in_middle(std::span<const Rational> cards, const Rational& target,
                                      const Rules& rules, Budget& budget,
                                      Wanted wanted = Wanted::earliest);

/// Solves the three small puzzles that a meeting leaves, and joins their plans.
Tree plan_of_meeting(const Meeting& meeting, std::span<const Rational> cards,
                     const Rational& target, const Planner& plan_for);

}  // namespace make24
