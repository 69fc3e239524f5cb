// A shortcut for large hands, which have so many solutions that a guess or two usually keeps one.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ast/tree.hpp"
#include "eval/rules/rules.hpp"
#include "solver/classic/moves.hpp"
#include "support/work/budget.hpp"
#include "support/work/random.hpp"

namespace make24 {

/// A smaller puzzle, any solution of which gives a solution of the one it came from. If it has
/// none, that proves nothing.
class ShrunkPuzzle {
 public:
  /// Spends cards on steps that keep the numbers small, until `size` values are left. Nothing if
  /// the rules allow no further step.
  static std::optional<ShrunkPuzzle> from(std::span<const Rational> cards, const Rational& target,
                                          std::size_t size, const Rules& rules, Random& random,
                                          Meter& meter);

  [[nodiscard]] const std::vector<Rational>& values() const { return values_; }
  [[nodiscard]] const Rational& target() const { return target_; }

  /// Turns a plan over positions in `values` into a plan over the original positions.
  [[nodiscard]] Tree restore(const Tree& plan) const;

 private:
  struct Peeled {
    Join move;
    Tree known;
  };

  bool peel(const Rules& rules, Random& random);
  bool merge(const Rules& rules, Random& random);
  void remove(std::size_t at);

  std::vector<Rational> values_;
  std::vector<Tree> plans_;  ///< one for each value
  Rational target_;
  std::vector<Peeled> peeled_;  ///< the last steps of the solution, the outermost first
};

}  // namespace make24
