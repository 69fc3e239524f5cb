#include "game/match.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace make24 {

Match::Match(std::vector<std::string> players, std::vector<DealtPuzzle> puzzles, Scoring scoring)
    : players_(std::move(players)),
      puzzles_(std::move(puzzles)),
      scoring_(scoring),
      entrants_(players_.size()) {}

const Puzzle& Match::puzzle() const {
  assert(goes_on());
  return puzzles_[results_.size()].puzzle;
}

std::optional<Rational> Match::best_distance(std::size_t player) const {
  const std::optional<Bid>& best = entrants_.at(player).best;
  return best ? best->distance : std::nullopt;
}

std::optional<Bid> Match::bid_of(const Turn& turn, Seconds time) const {
  const bool scores = turn.distance && points_for(*turn.distance, scoring_) > 0;
  if (!scores && turn.judgement.verdict != Verdict::gave_up) return std::nullopt;
  return Bid{turn.distance, time};
}

std::optional<RoundEnd> Match::accept(std::size_t player, const Bid& bid) {
  assert(goes_on() && !is_out(player));
  Entrant& entrant = entrants_.at(player);
  if (!bid.distance) {
    entrant.out = true;
    if (!std::ranges::all_of(entrants_, &Entrant::out)) return std::nullopt;
    return end_round(RoundEnd::Cause::miscalled);
  }
  if (!entrant.best || bid.distance < entrant.best->distance) entrant.best = bid;
  if (!bid.distance->is_zero()) return std::nullopt;
  return end_round(RoundEnd::Cause::solved);
}

RoundEnd Match::end_round(RoundEnd::Cause cause) {
  RoundEnd end{results_.size() + 1, puzzle(), cause};
  if (const auto& solution = puzzles_[results_.size()].tree) end.solution = solution->unpack();
  std::optional<Rational> nearest;
  for (std::size_t player = 0; player < players_.size(); ++player) {
    const std::optional<Bid> bid = std::exchange(entrants_[player], {}).best;
    if (!bid || !bid->distance || (nearest && *bid->distance > *nearest)) continue;
    if (bid->distance != nearest) end.awards.clear();
    nearest = bid->distance;
    end.awards.push_back({players_[player], points_for(*bid->distance, scoring_), bid->time});
  }
  return results_.emplace_back(std::move(end));
}

Standings Match::standings() const {
  Standings standings{{}, results_, !goes_on()};
  for (const std::string& player : players_) {
    Score& score = standings.scores.emplace_back(Score{player});
    for (const RoundEnd& result : results_) {
      const auto award = std::ranges::find(result.awards, player, &Award::player);
      if (award == result.awards.end()) continue;
      score.points += award->points;
      score.times.push_back(award->time);
    }
  }
  std::ranges::stable_sort(standings.scores, std::greater(), &Score::points);
  return standings;
}

}  // namespace make24
