// The game without its terminal or its clock: a line goes in, and events come out.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/match.hpp"
#include "repl/player_tables.hpp"
#include "repl/reply.hpp"

namespace make24 {

class MatchSession {
 public:
  struct Options {
    Rules rules;
    std::optional<Seconds> time_limit;
    bool may_be_unsolvable = false;
    bool attended = false;  ///< people type the lines, and no program
  };

  MatchSession(Match match, Options options);

  [[nodiscard]] bool goes_on() const { return match_.goes_on(); }
  RoundStart start_round();
  [[nodiscard]] bool in_round() const { return round_.has_value(); }

  // These are for use during a round.
  /// `time` is what the clock has counted in this round.
  Events respond(std::string_view line, Seconds time);
  RoundEnd time_out() { return end_round(RoundEnd::Cause::timeout); }
  /// An answer that counts came without a name. The round waits to hear whose it was.
  [[nodiscard]] bool awaits_name() const { return round_ && round_->unclaimed; }
  [[nodiscard]] bool is_paused() const { return round_ && round_->paused; }
  [[nodiscard]] bool clock_runs() const { return !awaits_name() && !is_paused(); }
  [[nodiscard]] Message label();

  /// A round in which someone has the target still counts, and its result is returned.
  Events quit();
  [[nodiscard]] Standings standings() const { return match_.standings(); }
  [[nodiscard]] static std::vector<std::string> complete(std::string_view line);

 private:
  struct Round {
    PlayerTables tables;
    std::optional<Bid> unclaimed;
    bool paused = false;
  };

  Round& round();
  Events interpret(std::string_view line, Seconds time);
  /// Nothing if the line is no command.
  Events obey(std::string_view line);
  Events while_paused(std::string_view line);
  /// Of the table in use, where there are several players.
  [[nodiscard]] std::optional<std::string> table_owner();
  Events play(std::string_view line, std::optional<std::size_t> player, Seconds time);
  Events claim(std::string_view line);
  Events settle(Reply reply, std::size_t player, const Bid& bid);
  RoundEnd end_round(RoundEnd::Cause cause);
  [[nodiscard]] Message out_of_round(std::size_t player) const;
  [[nodiscard]] Reply help() const;

  Match match_;
  Options options_;
  std::optional<Round> round_;
};

}  // namespace make24
