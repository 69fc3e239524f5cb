#include "repl/match.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "grammar/parse.hpp"
#include "repl/command_line.hpp"
#include "report/say.hpp"
#include "report/solution_text.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"
#include "support/text/printable.hpp"
#include "terminal/display_width.hpp"
#include "verify/judge.hpp"

namespace make24 {
namespace {

using Kind = Reply::Kind;
using Cause = RoundEnd::Cause;

constexpr auto kCommands =
    std::to_array<std::string_view>({"undo", "skip", "cards", "scores", "help", "quit"});
constexpr auto kPurposes =
    std::to_array<std::string_view>({"take back a step", "end the round now", "show the hand again",
                                     "show the scores so far", "this list", "end the game"});
constexpr std::size_t kLongestName = 24;

bool is_command(std::string_view name) { return std::ranges::count(kCommands, name) > 0; }

}  // namespace

std::vector<std::string> read_players(std::string_view text) {
  std::vector<std::string> players;
  for (std::size_t begin = 0; begin <= text.size();) {
    const std::string_view item = text.substr(begin, text.find(',', begin) - begin);
    begin += item.size() + 1;
    const std::string_view name = trim(item);
    if (name.empty() || display_width(name) > kLongestName || printable(name) != name ||
        name.find(':') != std::string_view::npos) {
      throw InputError(fmt::format("a player's name is 1 to {} characters with no colon, not {}",
                                   kLongestName, quote(name)));
    }
    const auto alike = [&](std::string_view other) {
      return lower_case(other) == lower_case(name);
    };
    if (std::ranges::any_of(players, alike)) {
      throw InputError(fmt::format("two players are called {}", quote(name)));
    }
    players.emplace_back(name);
  }
  return players;
}

Match::Match(MatchOptions options, std::vector<DealtPuzzle> puzzles)
    : options_(std::move(options)), puzzles_(std::move(puzzles)) {}

RoundStart Match::start_round() {
  const Puzzle& puzzle = puzzles_.at(results_.size()).puzzle;
  const std::size_t players = options_.players.size();
  const Round& begun = round_.emplace(Round{{puzzle, options_.rules},
                                            std::vector<std::optional<Bid>>(players),
                                            std::vector<bool>(players)});
  RoundStart start{results_.size() + 1, puzzles_.size(), puzzle, options_.time_limit};
  if (!results_.empty()) return start;
  start.goal = begun.board.goal();
  if (options_.nearest_scores) start.goal += "; the nearest value within 10 scores";
  if (options_.may_be_unsolvable) start.goal += "; if it cannot be done, say 'no solution'";
  start.advice = players == 1 ? "type an answer, or skip or help"
                              : fmt::format("type your name first, as in '{}: 1+2+3+4'",
                                            options_.players.front());
  return start;
}

Match::Round& Match::round() {
  if (!round_) throw std::logic_error("no round is being played");
  return *round_;
}

std::string Match::label() const {
  if (awaits_name()) return "who";
  return round_ ? round_->board.label() : "";
}

std::vector<std::string> Match::complete(std::string_view line) {
  return words_starting(line.substr(line.starts_with(':') ? 1 : 0), kCommands);
}

std::optional<std::size_t> Match::find_player(std::string_view name) const {
  const auto found = std::ranges::find(options_.players, lower_case(trim(name)), lower_case);
  if (found == options_.players.end()) return std::nullopt;
  return found - options_.players.begin();
}

/// `A` is also an ace, in `A + 3` always, and in `A (13 + 11)` if the cards then fit.
bool Match::starts_with_card(std::string_view line, std::string_view rest) {
  if (parse_equation(line).error) return false;
  return !rest.starts_with('(') ||
         judge(line, round().board.puzzle(), options_.rules).verdict > Verdict::wrong_cards;
}

/// The colon after a name may be left out.
std::optional<std::size_t> Match::take_name(std::string_view& line) {
  for (const std::string_view separator : {":", "：", " "}) {
    const std::size_t end = line.find(separator);
    if (end == std::string_view::npos) continue;
    const std::optional<std::size_t> player = find_player(line.substr(0, end));
    const std::string_view rest = trim(line.substr(end + separator.size()));
    if (!player || (separator == " " && starts_with_card(line, rest))) continue;
    line = rest;
    return player;
  }
  return options_.players.size() == 1 ? std::optional<std::size_t>(0) : std::nullopt;
}

Events Match::interpret(std::string_view line, Seconds time) {
  if (std::optional<Reply> refusal = refuse_if_too_long(line)) return {std::move(*refusal)};
  line = trim(line);
  if (awaits_name()) return claim(line);
  const std::optional<std::size_t> player = take_name(line);
  std::optional<Event> obeyed = obey(line);
  return obeyed ? Events{std::move(*obeyed)} : play(line, player, time);
}

Events Match::respond(std::string_view line, Seconds time) {
  Events events;
  try {
    events = interpret(line, time);
  } catch (const InputError& error) {
    events = {error_reply(say(error.message()))};
  }
  if (Reply* reply = std::get_if<Reply>(&events.front())) {
    if (round_) round_->board.stamp(*reply);
    if (!round_ && !quit_) reply->puzzle = results_.back().puzzle;
  }
  return events;
}

std::optional<Event> Match::obey(std::string_view line) {
  const CommandLine command(line);
  if (line.empty()) return Reply{.kind = Kind::hand};
  if (command.name == "hint" || command.name == "solve" || command.name == "deal") {
    return error_reply(
        fmt::format("there is no '{}' in a game; 'skip' ends the round and shows a "
                    "solution",
                    command.name));
  }
  if (!is_command(command.name)) return std::nullopt;
  if (command.name == "undo") return round().board.undo(command.operand);
  if (!command.operand.empty()) return error_reply(command.name + " takes nothing after it");
  if (command.name == "skip") return end_round(Cause::skipped);
  if (command.name == "cards") return Reply{.kind = Kind::hand};
  if (command.name == "scores") return standings();
  if (command.name == "help") return help();
  quit();
  return Reply{.kind = Kind::quit, .message = "the game is ended"};
}

Events Match::play(std::string_view line, std::optional<std::size_t> player, Seconds time) {
  if (player && round().out[*player]) {
    return {error_reply(options_.players[*player] + " is out of this round")};
  }
  Reply reply = line.starts_with(':') ? Reply{} : round().board.play(line);
  if (std::optional<Reply> refusal = refuse_if_mistyped(line, reply, kCommands)) {
    return {std::move(*refusal)};
  }
  const std::optional<Bid> bid = reply.judgement ? bid_of(*reply.judgement, time) : std::nullopt;
  if (!bid) return {std::move(reply)};
  if (player) return settle(std::move(reply), *player, *bid);
  round().unclaimed = bid;
  reply.message = fmt::format("whose answer is that: {}?", fmt::join(options_.players, " or "));
  return {std::move(reply)};
}

Events Match::claim(std::string_view line) {
  const std::optional<std::size_t> player = find_player(line.substr(0, line.find(':')));
  const std::optional<Bid> bid = round().unclaimed;
  if (player && bid) {
    round().unclaimed.reset();
    if (round().out[*player]) return play({}, player, bid->time);
    return settle({.message = "the answer is " + options_.players[*player] + "'s"}, *player, *bid);
  }
  if (CommandLine(line).name == "quit") return {obey("quit").value_or(Reply{})};
  return {error_reply(
      fmt::format("first say whose answer that was: {}", fmt::join(options_.players, " or ")))};
}

std::optional<Match::Bid> Match::bid_of(const Judgement& judgement, Seconds time) const {
  if (judgement.verdict == Verdict::gave_up) return Bid{std::nullopt, time};
  // Right with no value is a true "no solution". A step that was played is within the rules, so
  // its value may be near enough to score.
  if (judgement.correct() && !judgement.value) return Bid{0, time};
  if (!judgement.value || (!judgement.correct() && judgement.verdict != Verdict::wrong_value)) {
    return std::nullopt;
  }
  const Rational distance = (*judgement.value - puzzles_[results_.size()].puzzle.target).abs();
  return points_for(distance) > 0 ? std::optional(Bid{distance, time}) : std::nullopt;
}

unsigned Match::points_for(const Rational& distance) const {
  if (!options_.nearest_scores) return distance.is_zero() ? 1 : 0;
  if (distance.is_zero()) return 10;
  if (distance <= 5) return 7;
  return distance <= 10 ? 5 : 0;
}

Events Match::settle(Reply reply, std::size_t player, const Bid& bid) {
  Round& now = round();
  const std::string& name = options_.players[player];
  std::optional<Bid>& best = now.best[player];
  if (!bid.distance) {
    // Or else it would pay to call every hand impossible at once.
    now.out[player] = true;
    if (std::ranges::count(now.out, false) == 0) return {reply, end_round(Cause::miscalled)};
    reply.message = name + " is out of this round";
    return {std::move(reply)};
  }
  if (!best || bid.distance < best->distance) best = bid;
  if (bid.distance->is_zero()) return {reply, end_round(Cause::solved)};
  const Rational nearest = best->distance.value_or(0);
  reply.message = fmt::format("nearest for {}: {} away, worth {} points unless it is beaten", name,
                              brief(nearest), points_for(nearest));
  reply.advice = "try to get nearer, or 'skip' to settle for it";
  return {std::move(reply)};
}

RoundEnd Match::end_round(Cause cause) {
  const DealtPuzzle& dealt = puzzles_[results_.size()];
  RoundEnd end{results_.size() + 1, dealt.puzzle, cause};
  if (dealt.solution) end.solution = restyle(*dealt.solution, options_.print);
  std::optional<Rational> nearest;
  for (std::size_t player = 0; player < options_.players.size(); ++player) {
    const std::optional<Bid>& bid = round().best[player];
    if (!bid || !bid->distance || (nearest && *bid->distance > *nearest)) continue;
    if (bid->distance != nearest) end.awards.clear();
    nearest = bid->distance;
    end.awards.push_back({options_.players[player], points_for(*bid->distance), bid->time});
  }
  round_.reset();
  results_.push_back(end);
  return end;
}

void Match::quit() {
  quit_ = true;
  round_.reset();
}

Standings Match::standings() const {
  Standings standings{{}, results_, !goes_on()};
  for (const std::string& player : options_.players) {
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

Reply Match::help() const {
  Reply reply{.kind = Kind::help,
              .message = "what you can type",
              .entries = {{"8/(3-8/3)", "an answer"},
                          {"no solution", "if false, you are out of the round"},
                          {"10 - 4 = 6", "one step at a time"}}};
  if (options_.players.size() > 1) {
    reply.advice = fmt::format("put your name first, as in '{}: 1+2+3+4', or give it when asked",
                               options_.players.front());
  }
  for (std::size_t i = 0; i < kCommands.size(); ++i) {
    reply.entries.push_back({std::string(kCommands[i]), std::string(kPurposes[i])});
  }
  return reply;
}

}  // namespace make24
