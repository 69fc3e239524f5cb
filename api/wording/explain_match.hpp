// A match as something to say.
#pragma once

#include <cstdint>
#include <string_view>

#include "game/match.hpp"
#include "support/text/message.hpp"

namespace make24 {

/// The name of a player who gave none. It is put into the reader's language.
inline constexpr std::string_view kSoloPlayer = "you";

enum class MatchRemark : std::uint8_t {
  you,
  seconds,
  round,
  goal_nearest,
  goal_or_impossible,
  is_out,
  nearest,
  reached,
  others_may_equal,
  own_tables,
  table_label,
  worksheet_decides,
  // A pause.
  pause_help,
  paused,
  paused_label,
  still_paused,
  not_paused,
  // The end of a round.
  award,
  awards,
  no_points,
  time_is_up,
  skipped,
  miscalled,
  a_solution,
  no_solution,
  // Standings.
  scores,
  game_over,
  drawn,
  won,
  round_heading,
  cards_heading,
  winner_heading,
  time_heading,
  player_heading,
  points_heading,
  wins_heading,
  best_heading,
  mean_heading,
};

Message name_player(std::string_view player);
Message explain(Seconds time);
/// Why it ended, and who scored.
Message explain(const RoundEnd& end);
/// A headline for them.
Message explain(const Standings& standings);

}  // namespace make24
