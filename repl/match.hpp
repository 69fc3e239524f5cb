// The game: rounds, players and points. It does no I/O, and is told the time.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "ast/print.hpp"
#include "repl/board.hpp"
#include "solver/deal.hpp"

namespace make24 {

using Seconds = std::chrono::duration<double>;

struct MatchOptions {
  Rules rules;
  std::vector<std::string> players{"you"};
  Seconds time_limit{60};
  /// Score as Countdown does: 10 for the target, and else 7 or 5 for the nearest value if it is
  /// within 5 or 10. Otherwise the target is worth 1.
  bool nearest_scores = false;
  bool may_be_unsolvable = false;
  PrintOptions print;
};

/// `A,B` as names. Throws InputError unless each is short and no two are alike.
std::vector<std::string> read_players(std::string_view text);

struct RoundStart {
  std::size_t round;  ///< from 1
  std::size_t rounds;
  Puzzle puzzle;
  Seconds time_limit;
  std::string goal;
  std::string advice;
};

struct Award {
  std::string player;
  unsigned points;
  Seconds time;
};

struct RoundEnd {
  enum class Cause : std::uint8_t { solved, timeout, skipped, miscalled };
  static constexpr auto kCauseNames =
      std::to_array<std::string_view>({"solved", "timeout", "skipped", "miscalled"});

  std::size_t round;
  Puzzle puzzle;
  Cause cause;
  std::vector<Award> awards;            ///< several only if they were equally near
  std::optional<std::string> solution;  ///< missing if there is none
};

struct Score {
  std::string player;
  unsigned points = 0;
  std::vector<Seconds> times;  ///< of the rounds won
};

struct Standings {
  std::vector<Score> scores;  ///< the leader first
  std::vector<RoundEnd> rounds;
  bool game_over;
};

using Event = std::variant<Reply, RoundStart, RoundEnd, Standings>;
using Events = std::vector<Event>;

class Match {
 public:
  Match(MatchOptions options, std::vector<DealtPuzzle> puzzles);

  /// Whether there is a round left to start.
  [[nodiscard]] bool goes_on() const { return !quit_ && results_.size() < puzzles_.size(); }
  RoundStart start_round();
  [[nodiscard]] bool in_round() const { return round_.has_value(); }

  // These are for use during a round.
  /// `time` is since the round began.
  Events respond(std::string_view line, Seconds time);
  RoundEnd time_out() { return end_round(RoundEnd::Cause::timeout); }
  /// An answer that counts came without a name. The round waits to hear whose it was.
  [[nodiscard]] bool awaits_name() const { return round_ && round_->unclaimed; }
  [[nodiscard]] std::string label() const;

  void quit();
  [[nodiscard]] Standings standings() const;
  [[nodiscard]] static std::vector<std::string> complete(std::string_view line);

 private:
  /// An answer that bears on the score.
  struct Bid {
    std::optional<Rational> distance;  ///< from the target; missing for a false "no solution"
    Seconds time;
  };
  struct Round {
    Board board;
    std::vector<std::optional<Bid>> best;  ///< for each player
    std::vector<bool> out;                 ///< for each player, after a false "no solution"
    std::optional<Bid> unclaimed;
  };

  Round& round();
  [[nodiscard]] std::optional<std::size_t> find_player(std::string_view name) const;
  bool starts_with_card(std::string_view line, std::string_view rest);
  std::optional<std::size_t> take_name(std::string_view& line);
  Events interpret(std::string_view line, Seconds time);
  std::optional<Event> obey(std::string_view line);
  Events play(std::string_view line, std::optional<std::size_t> player, Seconds time);
  Events claim(std::string_view line);
  [[nodiscard]] std::optional<Bid> bid_of(const Judgement& judgement, Seconds time) const;
  Events settle(Reply reply, std::size_t player, const Bid& bid);
  [[nodiscard]] unsigned points_for(const Rational& distance) const;
  RoundEnd end_round(RoundEnd::Cause cause);
  [[nodiscard]] Reply help() const;

  MatchOptions options_;
  std::vector<DealtPuzzle> puzzles_;
  std::vector<RoundEnd> results_;
  std::optional<Round> round_;
  bool quit_ = false;
};

}  // namespace make24
