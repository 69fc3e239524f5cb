// The job of counting over every hand of a deck. check.hpp gives the shape of a job.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "api/request.hpp"
#include "api/wording/json.hpp"
#include "solver/puzzles/census.hpp"

namespace make24 {

struct CensusJob {
  Game game;
  CensusOptions options;
};

CensusJob census_job(const Request& request);

/// A puzzle of the kind that the option `list` names.
struct ListedPuzzle {
  Puzzle puzzle;
  std::optional<double> difficulty;  ///< only in a list that is sorted by it
  Scope scope;                       ///< narrowed only in a list of those with no solution
};

/// How many hands make one target.
struct TargetCount {
  Rational target;
  std::uint64_t hands = 0;
  std::uint64_t solvable = 0;
  std::optional<std::uint64_t> solutions;  ///< with the option `distinct`
  Scope scope;
};

/// After a stop, the counts are those of the hands that were finished.
struct CensusTotals {
  std::uint64_t hands = 0;
  std::uint64_t puzzles = 0;
  std::uint64_t solvable = 0;
  std::optional<std::uint64_t> solutions;  ///< with the option `distinct`
  std::uint64_t listed = 0;
  Scope scope;
  /// Why some hands were not counted.
  std::optional<Message> shortfall;
};

/// Each is called on this thread, in order, and only if the job asks for what it takes.
struct CensusVisitors {
  std::function<void(const ListedPuzzle&)> listed;
  std::function<void(const TargetCount&)> by_target;
};

/// Throws InputError for a census that could never finish.
CensusTotals run(const CensusJob& job, const Limits& limits, const CensusVisitors& visit);

/// `1,820 hands, 1,362 solvable (74.84%)`
Message explain(const CensusTotals& totals, const CensusJob& job);

// As `make24 census --json` prints them.
void write_fields(JsonObject& object, const ListedPuzzle& listed, const Request& request);
void write_fields(JsonObject& object, const TargetCount& count, const Request& request);
void write_fields(JsonObject& object, const CensusTotals& totals, const Request& request);

}  // namespace make24
