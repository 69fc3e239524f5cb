// The game without its terminal or its clock: a line goes in, and events come out.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/match.hpp"
#include "repl/reply.hpp"

namespace make24 {

class MatchSession {
 public:
  struct Options {
    Rules rules;
    Seconds time_limit;
    bool may_be_unsolvable = false;
    bool attended = false;  ///< people type the lines, and no program
  };

  MatchSession(Match match, Options options) : match_(std::move(match)), options_(options) {}

  [[nodiscard]] bool goes_on() const { return match_.goes_on(); }
  RoundStart start_round();
  [[nodiscard]] bool in_round() const { return round_.has_value(); }

  // These are for use during a round.
  /// `time` is since the round began.
  Events respond(std::string_view line, Seconds time);
  RoundEnd time_out() { return end_round(RoundEnd::Cause::timeout); }
  /// An answer that counts came without a name. The round waits to hear whose it was.
  [[nodiscard]] bool awaits_name() const { return round_ && round_->unclaimed; }
  [[nodiscard]] Message label();

  void quit();
  [[nodiscard]] Standings standings() const { return match_.standings(); }
  [[nodiscard]] static std::vector<std::string> complete(std::string_view line);

 private:
  struct Round {
    Board board;
    std::optional<Bid> unclaimed;
  };

  Round& round();
  Events interpret(std::string_view line, Seconds time);
  std::optional<Event> obey(std::string_view line);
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
