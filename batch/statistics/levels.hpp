// How hard the puzzles of a file are.
#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>

#include "batch/statistics/outcome.hpp"
#include "eval/rules/game.hpp"
#include "solver/puzzles/deal.hpp"

namespace make24 {

inline constexpr auto kRatingNames =
    std::to_array<std::string_view>({"easy", "medium", "hard", "unsolvable", "unrated"});

struct Rating {
  enum class Kind : std::uint8_t { rated, unsolvable, unrated };
  Kind kind = Kind::unrated;
  double difficulty = 0;
};

/// Gives up after a fixed effort, so that the result is the same on every machine.
Rating rate_puzzle(const Puzzle& puzzle, const Rules& rules, const Hook& hook);

/// One of `kRatingNames`.
std::string_view level_name(Rating rating, LevelBounds bounds);

/// Names each puzzle's level, as dealing would. Many threads may ask at once.
class Levels {
 public:
  Levels(const Game& game, LevelBounds bounds) : game_(game.as_dealt()), bounds_(bounds) {}

  /// One of `kRatingNames`. If `hook` stops the work, the run must end.
  std::string_view name(const Puzzle& puzzle, Fingerprint fingerprint, const Hook& hook);
  [[nodiscard]] LevelBounds bounds() const { return bounds_; }
  /// One that the game never deals, and so has no level in it; or empty. Ask when the run is over.
  [[nodiscard]] const std::string& foreign_puzzle() const { return foreign_puzzle_; }

 private:
  Game game_;
  LevelBounds bounds_;
  std::mutex mutex_;
  std::string foreign_puzzle_;
  std::unordered_map<Fingerprint, std::string_view> known_;
};

}  // namespace make24
