// The job of dealing puzzles. check.hpp gives the shape of a job.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "api/request.hpp"
#include "api/wording/json.hpp"

namespace make24 {

struct DealJob {
  /// A solution and a difficulty cost far more than a puzzle does.
  enum class Detail : bool { puzzles, every_field };

  Game game;
  DealOptions options;
};

DealJob deal_job(Request& request, DealJob::Detail detail, std::vector<Puzzle> exclude = {});

struct DealTotals {
  Scope scope;  ///< narrowed only if puzzles with no solution were wanted, or allowed
  /// Why there are fewer puzzles than were asked for.
  std::optional<Message> shortfall;
};

/// Calls `visit` on this thread with each batch. Throws InputError if too few such puzzles exist.
DealTotals run(const DealJob& job, const Limits& limits, const DealVisitor& visit);

std::optional<Message> deal_shortfall(std::size_t dealt, std::size_t wanted, Stop stop);

/// A right answer to a solved puzzle, which may be `no solution`. So `verify` accepts every one.
std::string solution_of(const DealtPuzzle& dealt);
std::vector<std::string> steps_of(const DealtPuzzle& dealt);

/// As `make24 deal --json` prints them. The job must have had `every_field`.
void write_fields(JsonObject& object, const DealtPuzzle& dealt, const Request& request);

}  // namespace make24
