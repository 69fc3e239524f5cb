#include "game/match.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace make24 {

Match::Match(std::vector<std::string> players, std::vector<DealtPuzzle> puzzles, Scoring scoring,
             Scope scope)
    : players_(std::move(players)),
      puzzles_(std::move(puzzles)),
      scoring_(scoring),
      scope_(scope),
      entrants_(players_.size()) {}

const Puzzle& Match::puzzle() const {
  assert(goes_on());
  return puzzles_[results_.size()].puzzle;
}

std::optional<Rational> Match::best_distance(std::size_t player) const {
  const std::optional<Bid>& best = entrants_.at(player).best;
  return best ? best->distance : std::nullopt;
}

bool Match::has_reached(std::size_t player) const { return entrants_.at(player).has_reached(); }

bool Match::is_reached() const { return std::ranges::any_of(entrants_, &Entrant::has_reached); }

std::optional<Bid> Match::bid_of(const Turn& turn, Seconds time) const {
  const bool scores = turn.distance && points_for(*turn.distance, scoring_) > 0;
  if (!scores && turn.judgement.verdict != Verdict::gave_up) return std::nullopt;
  return Bid{turn.distance, time};
}

void Match::keep_if_nearer(std::size_t player, const Bid& bid) {
  std::optional<Bid>& best = entrants_.at(player).best;
  if (!best || bid.distance < best->distance) best = bid;
}

std::optional<RoundEnd> Match::accept(std::size_t player, const Bid& bid) {
  assert(goes_on() && !is_out(player));
  if (bid.distance) {
    keep_if_nearer(player, bid);
  } else {
    entrants_.at(player).out = true;
  }
  if (scoring_ == Scoring::exact && is_reached()) return end_round(RoundEnd::Cause::solved);
  const auto is_done = [](const Entrant& each) { return each.out || each.has_reached(); };
  if (!std::ranges::all_of(entrants_, is_done)) return std::nullopt;
  return end_round(RoundEnd::Cause::miscalled);
}

RoundEnd Match::end_round(std::span<const Declaration> declarations, Seconds time) {
  for (const auto& [player, value] : declarations) {
    const Rational distance = (value - puzzle().target).abs();
    if (points_for(distance, scoring_) > 0) keep_if_nearer(player, {distance, time});
  }
  return end_round(RoundEnd::Cause::skipped);
}

RoundEnd Match::end_round(RoundEnd::Cause cause) {
  RoundEnd end{results_.size() + 1, puzzle(), is_reached() ? RoundEnd::Cause::solved : cause};
  if (const auto& solution = puzzles_[results_.size()].tree) end.solution = solution->unpack();
  end.scope = scope_;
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
  for (Score& score : standings.scores) {
    const auto is_ahead = [&](const Score& other) { return other.points > score.points; };
    score.place += static_cast<std::size_t>(std::ranges::count_if(standings.scores, is_ahead));
  }
  return standings;
}

}  // namespace make24
