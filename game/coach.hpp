// What a player has been told of one puzzle, and which of its solutions they have found.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "game/hints.hpp"

namespace make24 {

/// Where a right answer stands among the distinct solutions.
struct FoundSoFar {
  std::optional<Judgement> same_as;  ///< the earlier answer that it repeats
  std::size_t found = 0;
  std::size_t remaining = 0;
  bool complete = false;  ///< if not, more than `remaining` may remain
};

/// Every call must be given the same board.
class Coach {
 public:
  explicit Coach(Distinct distinct) : distinct_(distinct) {}

  /// Notes a right expression. Nobody asked for a search here, so it is kept to a moment.
  FoundSoFar record(const Board& board, const Judgement& answer, const Limits& limits = {});

  struct NextHint {
    Hints hints;
    std::size_t rung;  ///< of `hints.ladder`, unless that is empty
  };
  /// Climbs a rung towards a solution that has not been found. The last rung is repeated, and any
  /// change to the board starts a new ladder.
  NextHint hint(const Board& board, const Limits& limits = {});

 private:
  struct Known {
    std::vector<std::string> keys;
    bool complete;
  };
  struct Climb {
    std::uint64_t revision;
    NextHint last;
  };

  const Known& known(const Board& board, const Limits& limits);

  Distinct distinct_;
  std::optional<Known> known_;
  std::map<std::string, Judgement> found_;  ///< answers by their keys
  std::optional<Climb> climb_;
};

}  // namespace make24
