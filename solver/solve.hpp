// Solving puzzles. Callers never choose an engine.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "ast/packed_tree.hpp"
#include "eval/rules/game.hpp"
#include "eval/rules/rules.hpp"
#include "solver/listing/distinct.hpp"
#include "support/work/flow.hpp"
#include "support/work/limits.hpp"

namespace make24 {

enum class Order : std::uint8_t {
  /// The fewest cards; then only whole steps; then the fewest brackets; then the fewest divisions
  /// and subtractions.
  simplest,
  /// What a person would find comes first, arranged as they would work it out.
  natural,
  /// As they are found, which is quicker if they are only to be counted.
  found,
};

struct SolveOptions {
  Distinct distinct = Distinct::algebraic;
  /// Stop at one solution, which need not be the first of the list for a hand of more than five
  /// cards, or six in natural order.
  bool first = false;
  /// At most this many. They are the first of all for a hand of up to seven cards.
  std::optional<std::size_t> limit;
  /// Where there is no solution, find the nearest value that can be made.
  bool closest = false;
  Order order = Order::simplest;
  /// Where there is a solution, work out the difficulty that dealing would give the puzzle.
  bool rate = false;

  [[nodiscard]] std::size_t most() const { return first ? 1 : limit.value_or(SIZE_MAX); }
};

struct Closest {
  Tree tree;
  Rational value;
  Rational distance;
  bool proven;  ///< false if the search was stopped, and a nearer value may exist
};

struct Solutions {
  /// Empty if the search was stopped before it knew.
  std::optional<bool> solvable;
  /// In the order asked for, each grouped as it is to be shown: print it with `keep_tree`.
  std::vector<PackedTree> trees;
  /// Whether `trees` is known to hold every solution.
  bool complete = false;
  Stop stop = Stop::none;
  /// The hand is too large to list all solutions of, so only one was looked for.
  bool too_many = false;
  std::optional<Closest> closest;
  std::optional<double> difficulty;
};

Solutions solve(const Puzzle& puzzle, const Rules& rules, const SolveOptions& options = {},
                const Limits& limits = {});

/// Solves many puzzles under one set of limits, on all threads, and keeps its tables between them.
class BatchSolver {
 public:
  BatchSolver(const Rules& rules, const SolveOptions& options, const Limits& limits);
  BatchSolver(const BatchSolver&) = delete;
  BatchSolver& operator=(const BatchSolver&) = delete;
  ~BatchSolver();

  /// One result for each puzzle, in order.
  std::vector<Solutions> solve(std::span<const Puzzle> puzzles);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

using TargetVisitor = std::function<Flow(const Puzzle& puzzle, const Solutions& found)>;

/// Solves one hand for each target in rising order, with the same tables, and calls `visit` on this
/// thread. Set `options.first` for one solution each. A target that is too hard is visited as
/// undecided. If the limits end the whole work, the result says why, and no more are visited.
Stop solve_targets(const Hand& cards, TargetRange targets, const Rules& rules,
                   const SolveOptions& options, const Limits& limits, const TargetVisitor& visit);

using MissingVisitor = std::function<Flow(std::int64_t target)>;

/// How far the search of a range got.
struct Searched {
  std::uint64_t decided = 0;  ///< this many targets, from the first on
  Stop stop = Stop::none;
};

/// Visits the targets that the hand cannot make, in rising order and on this thread.
Searched find_missing(const Hand& cards, TargetRange targets, const Rules& rules,
                      const Limits& limits, const MissingVisitor& visit);

struct Reach {
  /// Empty if the search was stopped before it knew.
  std::optional<bool> reachable;
  /// If reachable, one way. Its holes are numbered by position in `values`; see `substitute`.
  Tree plan;
};

/// Whether `target` can be made from any rational values, such as those on the table halfway
/// through a game.
Reach reach(std::span<const Rational> values, const Rational& target, const Rules& rules,
            const Limits& limits = {});

}  // namespace make24
