#include "repl/score_tables.hpp"

#include <algorithm>
#include <numeric>

#include "api/wording/explain_match.hpp"
#include "repl/reply.hpp"
#include "repl/terminal/columns.hpp"
#include "support/text/printable.hpp"

namespace make24 {
namespace {

/// The first is the heading.
using Rows = std::vector<std::vector<Message>>;

Message figure(std::size_t number) { return {Phrase::verbatim, number}; }
Message blank() { return as_written("-"); }

Rows round_rows(const Standings& standings) {
  Rows rows{{MatchRemark::round_heading, MatchRemark::cards_heading, MatchRemark::winner_heading,
             MatchRemark::time_heading}};
  for (const RoundEnd& end : standings.rounds) {
    const Message cards = as_written(abbreviate(print_hand(end.puzzle.cards), 20));
    for (const Award& award : end.awards) {
      rows.push_back({figure(end.round), cards, name_player(award.player), explain(award.time)});
    }
    if (end.awards.empty()) rows.push_back({figure(end.round), cards, blank(), blank()});
  }
  return rows;
}

Rows score_rows(const Standings& standings) {
  Rows rows{{MatchRemark::player_heading, MatchRemark::points_heading, MatchRemark::wins_heading,
             MatchRemark::best_heading, MatchRemark::mean_heading}};
  for (const Score& score : standings.scores) {
    const std::vector<Seconds>& times = score.times;
    const Seconds total = std::accumulate(times.begin(), times.end(), Seconds{});
    rows.push_back({name_player(score.player), figure(score.points), figure(times.size()),
                    times.empty() ? blank() : explain(std::ranges::min(times)),
                    times.empty() ? blank() : explain(total / times.size())});
  }
  return rows;
}

std::string draw_rows(const Rows& rows, std::string_view alignment, const Terminal& terminal,
                      Voice voice) {
  std::vector<Cells> cells;
  for (const std::vector<Message>& row : rows) {
    Cells& said = cells.emplace_back();
    for (const Message& cell : row) said.push_back(printable(say(cell, voice), !terminal.unicode));
  }
  return draw_table(cells, alignment, terminal, Colour::dim, "  ");
}

}  // namespace

std::string draw_standings(const Standings& standings, const Terminal& terminal, Voice voice) {
  std::string out;
  if (!standings.rounds.empty()) {
    out = draw_rows(round_rows(standings), "><<>", terminal, voice);
    if (terminal.present) out += '\n';
  }
  return out + draw_rows(score_rows(standings), "<>", terminal, voice);
}

}  // namespace make24
