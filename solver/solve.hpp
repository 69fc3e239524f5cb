// Solving puzzles. Callers never choose an engine.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ast/packed_tree.hpp"
#include "rules/rules.hpp"
#include "solver/listing/distinct.hpp"
#include "support/work/limits.hpp"

namespace make24 {

struct SolveOptions {
  Distinct distinct = Distinct::algebraic;
  /// Stop at one solution, which need not be the simplest for a hand of more than five cards.
  bool first = false;
  /// At most this many. They are the simplest of all for a hand of up to seven cards.
  std::optional<std::size_t> limit;
  /// Where there is no solution, find the nearest value that can be made.
  bool closest = false;

  [[nodiscard]] std::size_t most() const { return first ? 1 : limit.value_or(SIZE_MAX); }
};

struct Closest {
  std::string expression;  // TRANSITIONAL
  Tree tree;
  Rational value;
  Rational distance;
  bool proven;  ///< false if the search was stopped, and a nearer value may exist
};

struct Solutions {
  /// Empty if the search was stopped before it knew.
  std::optional<bool> solvable;
  /// The simplest first, each grouped as it is to be shown: print it with `keep_tree`.
  std::vector<PackedTree> trees;
  std::vector<std::string> list;  // TRANSITIONAL
  /// Whether `trees` is known to hold every solution.
  bool complete = false;
  Stop stop = Stop::none;
  /// The hand is too large to list all solutions of, so only one was looked for.
  bool too_many = false;
  std::optional<Closest> closest;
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
