#include "repl/match_session.hpp"

#include <algorithm>
#include <stdexcept>

#include "repl/board_replies.hpp"
#include "repl/command_line.hpp"
#include "repl/players.hpp"
#include "report/explain_match.hpp"
#include "report/explain_play.hpp"
#include "report/prompt_remarks.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

using Kind = Reply::Kind;

constexpr auto kGameCommands =
    std::to_array<std::string_view>({"undo", "skip", "cards", "scores", "help", "quit"});
constexpr std::array kPurposes{Help::undo,   Help::skip, Help::show_cards,
                               Help::scores, Help::help, Help::end_game};

}  // namespace

RoundStart MatchSession::start_round() {
  round_.emplace(Round{{match_.puzzle(), options_.rules}});
  RoundStart start{match_.results().size() + 1, match_.rounds(), match_.puzzle(),
                   options_.time_limit};
  if (start.round > 1) return start;
  Message goal = explain_goal(start.puzzle.target, options_.rules);
  if (match_.scoring() == Scoring::nearest) goal = {MatchRemark::goal_nearest, goal};
  if (options_.may_be_unsolvable) goal = {MatchRemark::goal_or_impossible, goal};
  start.goal = std::move(goal);
  start.advice = match_.players().size() == 1
                     ? Message(Advice::game_opening)
                     : Message(Advice::name_first, match_.players().front());
  return start;
}

MatchSession::Round& MatchSession::round() {
  if (!round_) throw std::logic_error("no round is being played");
  return *round_;
}

Message MatchSession::label() {
  return awaits_name() ? Message(PromptRemark::who_label) : label_of(round().board);
}

std::vector<std::string> MatchSession::complete(std::string_view line) {
  return words_starting(line.substr(line.starts_with(':') ? 1 : 0), kGameCommands);
}

Events MatchSession::respond(std::string_view line, Seconds time) {
  const std::size_t played = match_.results().size();
  Events events;
  try {
    events = interpret(line, time);
  } catch (const InputError& error) {
    events = {error_reply(error.message())};
  }
  if (Reply* reply = std::get_if<Reply>(&events.front())) {
    if (round_) stamp(*reply, round_->board);
    if (match_.results().size() > played) reply->puzzle = match_.results().back().puzzle;
  }
  return events;
}

Events MatchSession::interpret(std::string_view line, Seconds time) {
  if (std::optional<Reply> refusal = refuse_if_too_long(line)) return {std::move(*refusal)};
  line = trim(line);
  if (awaits_name()) return claim(line);
  const std::optional<std::size_t> player = take_name(match_.players(), line, round().board);
  std::optional<Event> obeyed = obey(line);
  return obeyed ? Events{std::move(*obeyed)} : play(line, player, time);
}

std::optional<Event> MatchSession::obey(std::string_view line) {
  const CommandLine command(line);
  if (line.empty()) return Reply{.kind = Kind::hand};
  if (command.name == "hint" || command.name == "solve" || command.name == "deal") {
    throw InputError(PromptError::not_in_game, command.name);
  }
  if (std::ranges::count(kGameCommands, command.name) == 0) return std::nullopt;
  if (command.name == "undo") return undo_on(round().board, command.operand);
  command.require_no_operand();
  if (command.name == "skip") return end_round(RoundEnd::Cause::skipped);
  if (command.name == "cards") return Reply{.kind = Kind::hand};
  if (command.name == "scores") return standings();
  if (command.name == "help") return help();
  quit();
  return Reply{.kind = Kind::quit, .message = PromptRemark::game_ended};
}

Events MatchSession::play(std::string_view line, std::optional<std::size_t> player, Seconds time) {
  if (player && match_.is_out(*player)) throw InputError(out_of_round(*player));
  Board& board = round().board;
  const Turn turn =
      line.starts_with(':') ? Turn{} : board.play(line, {.bare_first_step = options_.attended});
  if (board.solved()) board.restart();
  Reply reply = reply_to(turn);
  if (std::optional<Reply> refusal = refuse_if_mistyped(line, reply, kGameCommands)) {
    return {std::move(*refusal)};
  }
  const std::optional<Bid> bid = match_.bid_of(turn, time);
  if (!bid) return {std::move(reply)};
  if (player) return settle(std::move(reply), *player, *bid);
  round().unclaimed = bid;
  reply.message = Message(PromptRemark::whose_answer, match_.players());
  return {std::move(reply)};
}

Events MatchSession::claim(std::string_view line) {
  const auto player =
      find_player(match_.players(), line.substr(0, std::min(line.find(':'), line.find("："))));
  const std::optional<Bid> bid = round().unclaimed;
  if (player && bid) {
    round().unclaimed.reset();
    if (match_.is_out(*player)) throw InputError(out_of_round(*player));
    return settle({.message = Message(PromptRemark::claimed, match_.players()[*player])}, *player,
                  *bid);
  }
  if (CommandLine(line).name == "quit") return {obey("quit").value_or(Reply{})};
  throw InputError(PromptError::name_first, match_.players());
}

Events MatchSession::settle(Reply reply, std::size_t player, const Bid& bid) {
  if (std::optional<RoundEnd> end = match_.accept(player, bid)) {
    round_.reset();
    return {std::move(reply), std::move(*end)};
  }
  if (match_.is_out(player)) {
    reply.message = out_of_round(player);
  } else if (const std::optional<Rational> distance = match_.best_distance(player)) {
    reply.message = Message(MatchRemark::nearest, name_player(match_.players()[player]),
                            brief(*distance), points_for(*distance, match_.scoring()));
    reply.advice = Advice::get_nearer;
  }
  return {std::move(reply)};
}

RoundEnd MatchSession::end_round(RoundEnd::Cause cause) {
  round_.reset();
  return match_.end_round(cause);
}

void MatchSession::quit() {
  round_.reset();
  match_.quit();
}

Message MatchSession::out_of_round(std::size_t player) const {
  return {MatchRemark::is_out, match_.players()[player]};
}

Reply MatchSession::help() const {
  Reply reply{.kind = Kind::help,
              .message = Help::heading,
              .entries = {{as_written("8/(3-8/3)"), Help::answer},
                          {Help::type_no_solution, Help::risky_no_solution},
                          {as_written("10 - 4 = 6"), Help::step}}};
  if (match_.players().size() > 1) {
    reply.advice = Message(Advice::name_when_asked, match_.players().front());
  }
  for (std::size_t i = 0; i < kGameCommands.size(); ++i) {
    reply.entries.push_back({as_written(kGameCommands[i]), kPurposes[i]});
  }
  return reply;
}

}  // namespace make24
