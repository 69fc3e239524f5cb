// The searches of one Workspace, which keep their tables from one question to the next.
#pragma once

#include <list>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "solver/general/search.hpp"
#include "solver/selections.hpp"
#include "solver/workspace.hpp"

namespace make24::general {

/// What to write for each card of a selection.
std::vector<Tree> card_leaves(const Selection& some, const Hand& cards);

class Solver {
 public:
  Solver(const Rules& rules, Budget& budget);

  /// The workspace's, ready for questions about this hand.
  static Solver& of(Workspace& workspace, std::span<const Rational> hand);

  [[nodiscard]] Search& search() { return full_.search; }

  /// Visits the choices of cards that the rules allow, the smallest first.
  Flow each_choice(SelectionVisitor visit);
  Flow each_choice_of(std::size_t size, SelectionVisitor visit) {
    return each_selection(hand_, size, visit);
  }

  /// After `gather_workers`, the threads of a `parallel_for` may ask side by side.
  bool makes(const Rational& target, unsigned worker = 0);
  void gather_workers();

  std::optional<Tree> find_one(const Selection& some, const Rational& target,
                               const std::vector<Tree>& leaves);

  /// Call it before saying that there is no solution. Throws Stopped if one might have been missed.
  void vouch_for_failure() const;

 private:
  struct Engine {
    Engine(const Rules& rules, Budget& budget) : groups(rules, budget), search(groups) {}
    Groups groups;
    Search search;
  };

  [[nodiscard]] std::size_t bytes() const;
  [[nodiscard]] std::uint64_t patience() const;
  [[nodiscard]] bool tries_whole_steps(std::size_t cards) const;

  Engine full_;
  /// The same rules with only small whole steps, and then with only whole ones. Most targets need
  /// no more, and their tables stay small.
  std::list<Engine> stricter_;
  Selection hand_;
};

}  // namespace make24::general
