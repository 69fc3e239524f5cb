#include "repl/match_session.hpp"

#include <algorithm>
#include <stdexcept>

#include "api/wording/explain_match.hpp"
#include "api/wording/explain_play.hpp"
#include "api/wording/prompt_remarks.hpp"
#include "repl/board_replies.hpp"
#include "repl/command_line.hpp"
#include "repl/players.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

using Kind = Reply::Kind;

constexpr auto kGameCommands = std::to_array<std::string_view>(
    {"undo", "skip", "pause", "resume", "cards", "scores", "help", "quit"});

}  // namespace

MatchSession::MatchSession(Match match, Options options)
    : match_(std::move(match)), options_(options) {}

RoundStart MatchSession::start_round() {
  round_.emplace(Round{{Board(match_.puzzle(), options_.rules), match_.players().size()}});
  RoundStart start{match_.results().size() + 1, match_.rounds(), match_.puzzle(),
                   options_.time_limit};
  if (start.round > 1) return start;
  Message goal = explain_goal(start.puzzle.target, options_.rules);
  if (match_.scoring() == Scoring::nearest) goal = {MatchRemark::goal_nearest, goal};
  if (options_.may_be_unsolvable) goal = {MatchRemark::goal_or_impossible, goal};
  start.goal = std::move(goal);
  start.advice = match_.players().size() == 1
                     ? Message(Advice::game_opening)
                     : Message(MatchRemark::own_tables, match_.players().front());
  return start;
}

MatchSession::Round& MatchSession::round() {
  if (!round_) throw std::logic_error("no round is being played");
  return *round_;
}

Message MatchSession::label() {
  if (awaits_name()) return PromptRemark::who_label;
  if (is_paused()) return MatchRemark::paused_label;
  const Board& board = round().tables.in_use();
  const std::optional<std::string> owner = table_owner();
  if (!owner || !board.begun()) return label_of(board);
  return {MatchRemark::table_label, name_player(*owner), label_of(board)};
}

std::optional<std::string> MatchSession::table_owner() {
  const std::optional<std::size_t> owner = round().tables.owner();
  if (!owner || match_.players().size() == 1) return std::nullopt;
  return match_.players()[*owner];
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
    if (round_) stamp(*reply, round_->tables.in_use());
    if (!reply->table.empty()) reply->player = table_owner();
    if (match_.results().size() > played) reply->puzzle = match_.results().back().puzzle;
  }
  return events;
}

Events MatchSession::interpret(std::string_view line, Seconds time) {
  if (std::optional<Reply> refusal = refuse_if_too_long(line)) return {std::move(*refusal)};
  line = trim(line);
  if (awaits_name()) return claim(line);
  PlayerTables& tables = round().tables;
  const std::optional<std::size_t> player = take_name(match_.players(), line, tables.in_use());
  if (is_paused()) return while_paused(line);
  if (player) tables.turn_to(*player);
  Events obeyed = obey(line);
  return obeyed.empty() ? play(line, player, time) : obeyed;
}

Events MatchSession::obey(std::string_view line) {
  if (line.empty()) return {Reply{.kind = Kind::hand}};
  const CommandLine command(line);
  const std::string& name = command.name;
  if (name == "hint" || name == "solve" || name == "deal") {
    throw InputError(PromptError::not_in_game, name);
  }
  if (std::ranges::count(kGameCommands, name) == 0) return {};
  if (name == "undo") return {undo_on(round().tables.in_use(), command.operand)};
  command.require_no_operand();
  if (name == "resume") throw InputError(MatchRemark::not_paused);
  if (name == "pause") {
    round().paused = true;
    return {Reply{.message = MatchRemark::paused}};
  }
  if (name == "skip") return {end_round(RoundEnd::Cause::skipped)};
  if (name == "cards") return {Reply{.kind = Kind::hand}};
  if (name == "scores") return {standings()};
  if (name == "help") return {help()};
  Events events = quit();
  events.emplace_back(Reply{.kind = Kind::quit, .message = PromptRemark::game_ended});
  return events;
}

Events MatchSession::while_paused(std::string_view line) {
  const std::string name = CommandLine(line).name;
  if (name == "scores" || name == "help" || name == "quit" || name == "pause") return obey(line);
  if (!line.empty() && name != "resume") throw InputError(MatchRemark::still_paused);
  round().paused = false;
  return {Reply{.kind = Kind::hand}};
}

Events MatchSession::play(std::string_view line, std::optional<std::size_t> player, Seconds time) {
  if (player && match_.is_out(*player)) throw InputError(out_of_round(*player));
  const Turn turn = line.starts_with(':')
                        ? Turn{}
                        : round().tables.play(line, {.bare_first_step = options_.attended});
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
  if (CommandLine(line).name == "quit") return obey("quit");
  throw InputError(PromptError::name_first, match_.players());
}

Events MatchSession::settle(Reply reply, std::size_t player, const Bid& bid) {
  if (std::optional<RoundEnd> end = match_.accept(player, bid)) {
    round_.reset();
    return {std::move(reply), std::move(*end)};
  }
  if (match_.is_out(player)) {
    reply.message = out_of_round(player);
  } else if (match_.has_reached(player)) {
    reply.message = Message(MatchRemark::reached, name_player(match_.players()[player]),
                            points_for(0, match_.scoring()));
    reply.advice = MatchRemark::others_may_equal;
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

Events MatchSession::quit() {
  Events events;
  if (in_round() && match_.is_reached()) events.emplace_back(end_round(RoundEnd::Cause::solved));
  round_.reset();
  match_.quit();
  return events;
}

Message MatchSession::out_of_round(std::size_t player) const {
  return {MatchRemark::is_out, match_.players()[player]};
}

Reply MatchSession::help() const {
  Reply reply{.kind = Kind::help,
              .message = Help::heading,
              .entries = {{as_written("8/(3-8/3)"), Help::answer},
                          {Help::type_no_solution, Help::risky_no_solution},
                          {as_written("10 - 4 = 6"), Help::step},
                          {as_written("undo"), Help::undo},
                          {as_written("skip"), Help::skip},
                          {as_written("pause"), MatchRemark::pause_help},
                          {as_written("cards"), Help::show_cards},
                          {as_written("scores"), Help::scores},
                          {as_written("help"), Help::help},
                          {as_written("quit"), Help::end_game}}};
  if (match_.players().size() > 1) {
    reply.advice = Message(Advice::name_when_asked, match_.players().front());
  }
  return reply;
}

}  // namespace make24
