#include "api/wording/explain_match.hpp"

#include <fmt/core.h>

namespace make24 {

Message name_player(std::string_view player) {
  return player == kSoloPlayer ? Message(MatchRemark::you) : Message(Phrase::verbatim, player);
}

Message explain(Seconds time) {
  return {MatchRemark::seconds, fmt::format("{:.1f}", time.count())};
}

Message explain(const RoundEnd& end) {
  std::vector<Message> awards;
  awards.reserve(end.awards.size());
  for (const Award& award : end.awards) {
    awards.emplace_back(MatchRemark::award, award.points, name_player(award.player),
                        explain(award.time));
  }
  Message points =
      awards.empty() ? Message(MatchRemark::no_points) : Message(MatchRemark::awards, awards);
  switch (end.cause) {
    case RoundEnd::Cause::timeout: return {MatchRemark::time_is_up, points};
    case RoundEnd::Cause::skipped: return {MatchRemark::skipped, points};
    case RoundEnd::Cause::miscalled: return {MatchRemark::miscalled, points};
    case RoundEnd::Cause::solved: break;
  }
  return points;
}

Message explain(const Standings& standings) {
  const std::size_t rounds = standings.rounds.size();
  const std::vector<Score>& scores = standings.scores;
  if (!standings.game_over) return {MatchRemark::scores, rounds};
  if (scores.size() == 1) return {MatchRemark::game_over, rounds};
  if (scores[0].points == scores[1].points) return {MatchRemark::drawn, rounds};
  return {MatchRemark::won, rounds, name_player(scores[0].player)};
}

}  // namespace make24
