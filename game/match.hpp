// Rounds, players and points. A match holds no board and no clock: it is given turns, from one
// board or from several, and is told how long each took.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "eval/rules/scope.hpp"
#include "game/board.hpp"
#include "game/scoring.hpp"
#include "solver/puzzles/deal.hpp"

namespace make24 {

using Seconds = std::chrono::duration<double>;

/// A turn that bears on the score.
struct Bid {
  std::optional<Rational> distance;  ///< from the target; missing for a false "no solution"
  Seconds time;                      ///< since the round began
};

/// What a player says that they have made, where a teacher listens and nothing is typed.
struct Declaration {
  std::size_t player;
  Rational value;
};

struct Award {
  std::string player;
  unsigned points;
  Seconds time;
};

struct RoundEnd {
  enum class Cause : std::uint8_t { solved, timeout, skipped, miscalled };

  std::size_t round;  ///< from 1
  Puzzle puzzle;
  Cause cause;
  std::vector<Award> awards;     ///< several only if they were equally near
  std::optional<Tree> solution;  ///< as in `Solutions::trees`; missing if there is none
  Scope scope;                   ///< of the search that found none
};

struct Score {
  std::string player;
  unsigned points = 0;
  std::vector<Seconds> times;  ///< of the rounds won
  std::size_t place = 1;       ///< shared by those with equal points
};

struct Standings {
  std::vector<Score> scores;  ///< the leader first
  std::vector<RoundEnd> rounds;
  bool game_over;
};

/// Players are known by their positions in `players()`.
class Match {
 public:
  Match(std::vector<std::string> players, std::vector<DealtPuzzle> puzzles, Scoring scoring,
        Scope scope = {});

  [[nodiscard]] const std::vector<std::string>& players() const { return players_; }
  [[nodiscard]] Scoring scoring() const { return scoring_; }
  [[nodiscard]] std::size_t rounds() const { return puzzles_.size(); }
  [[nodiscard]] const std::vector<RoundEnd>& results() const { return results_; }
  [[nodiscard]] Standings standings() const;

  /// Whether a round is left to play. Each begins when the one before it ends.
  [[nodiscard]] bool goes_on() const { return !quit_ && results_.size() < puzzles_.size(); }
  void quit() { quit_ = true; }

  // The rest is about the present round, so the match must go on.

  [[nodiscard]] const Puzzle& puzzle() const;
  /// A false "no solution" puts a player out, or it would pay to call every hand impossible.
  [[nodiscard]] bool is_out(std::size_t player) const { return entrants_.at(player).out; }
  /// How near the player has come with a bid.
  [[nodiscard]] std::optional<Rational> best_distance(std::size_t player) const;
  [[nodiscard]] bool has_reached(std::size_t player) const;
  /// Whether anyone has the target. Only under `Scoring::nearest` can a round go on after that.
  [[nodiscard]] bool is_reached() const;

  /// Nothing for a turn that costs only time.
  [[nodiscard]] std::optional<Bid> bid_of(const Turn& turn, Seconds time) const;
  /// Takes the bid of a player who is not out. Returns the result if that ends the round: the first
  /// exact bid does, but under `Scoring::nearest` the others may first try to equal it.
  std::optional<RoundEnd> accept(std::size_t player, const Bid& bid);
  /// The nearest bids score. If one is exact, the cause is `solved` whatever is given.
  RoundEnd end_round(RoundEnd::Cause cause);
  /// Ends the round with declarations that count as made at the same moment.
  RoundEnd end_round(std::span<const Declaration> declarations, Seconds time);

 private:
  struct Entrant {
    std::optional<Bid> best;
    bool out = false;

    [[nodiscard]] bool has_reached() const { return best && best->distance == Rational(0); }
  };

  void keep_if_nearer(std::size_t player, const Bid& bid);

  std::vector<std::string> players_;
  std::vector<DealtPuzzle> puzzles_;
  Scoring scoring_;
  Scope scope_;
  std::vector<Entrant> entrants_;  ///< each player in the present round
  std::vector<RoundEnd> results_;
  bool quit_ = false;
};

}  // namespace make24
