// The job of solving one hand, for one target or for many. check.hpp gives the shape of a job.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "api/request.hpp"
#include "api/wording/json.hpp"

namespace make24 {

struct SolveJob {
  enum class Kind : std::uint8_t {
    one_target,
    each_target,
    missing_targets,  ///< only those of `targets` that cannot be made
  };

  Kind kind = Kind::one_target;
  Puzzle puzzle;          ///< its target counts only for `one_target`
  TargetRange targets{};  ///< for the other kinds
  Rules rules;
  SolveOptions options;
};

/// A hand with a target of its own is solved for that. Any other is solved for each target of a
/// range if one was given, or if that is the game.
SolveJob solve_job(Request& request, GivenHand hand);

/// The same for a hand that is drawn at random.
SolveJob solve_job_for_drawn_hand(Request& request);

/// The options that `solve_job` settles, for puzzles that come from a file.
SolveOptions solve_options(Request& request);

/// What was found for one target.
struct Solved {
  Puzzle puzzle;
  Solutions found;
  Scope scope;  ///< narrowed only if there is no solution

  Solved(Puzzle of, Solutions solutions, const Rules& rules);

  /// Why there may be more to find than was asked for and found.
  [[nodiscard]] std::optional<Message> shortfall() const;
};

/// What was found for all the targets of a job.
struct SolveTotals {
  std::uint64_t missing = 0;  ///< how many certainly cannot be made
  /// Whether every target can be made. Empty if that is undecided.
  std::optional<bool> solvable;
  Scope scope;  ///< narrowed only if some are missing
  /// Why the work ended before the last target of a range.
  std::optional<Message> shortfall;
};

/// Calls `visit` on this thread for each target in rising order, or only for the missing ones.
SolveTotals run(const SolveJob& job, const Limits& limits,
                const std::function<void(const Solved&)>& visit);

/// The job's kind must be `one_target`.
Solved run(const SolveJob& job, const Limits& limits);

/// As `make24 solve --json` prints them.
void write_fields(JsonObject& object, const Solved& solved, const Request& request);

}  // namespace make24
