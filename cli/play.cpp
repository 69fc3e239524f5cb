// make24 play
#include "cli/common_options.hpp"
#include "repl/console.hpp"
#include "repl/dealing.hpp"
#include "repl/match_session.hpp"
#include "repl/players.hpp"
#include "report/explain_match.hpp"
#include "report/prompt_remarks.hpp"
#include "support/text/ascii.hpp"

namespace make24 {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::uint64_t kRounds = 5;
constexpr std::uint64_t kMostRounds = 10'000;
constexpr Seconds kRoundTime{60};
constexpr Seconds kDealingTime{30};
/// Time to read the solution, in which the rest of a late answer cannot spill into the next round.
constexpr std::chrono::seconds kBreather{3};

std::vector<DealtPuzzle> deal_rounds(Request request, const Arguments& arguments) {
  const auto rounds = arguments.value("rounds");
  request.dealing.count = rounds ? rounds->size(1, kMostRounds) : kRounds;
  request.dealing.rate = false;
  request.dealing.order = Order::natural;
  request.timeout = kDealingTime;
  return watched(request, [&](const Limits& limits, Watch&) {
    return deal_all(request.game, request.dealing, limits);
  });
}

bool is_leaving(const TypedInput& input) {
  return input.kind == TypedInput::Kind::end || input.kind == TypedInput::Kind::interrupt;
}

void play_round(MatchSession& match, Console& console) {
  const RoundStart round = match.start_round();
  console.show(round);
  const Clock::time_point start = Clock::now();
  const Deadline deadline = start + std::chrono::ceil<Clock::duration>(round.time_limit);
  while (match.in_round()) {
    const TypedInput input =
        console.read(match.label(), match.awaits_name() ? Deadline{} : deadline);
    if (is_leaving(input)) {
      match.quit();
    } else if (input.kind == TypedInput::Kind::timeout) {
      console.show(match.time_out());
      if (!console.attended() || !match.goes_on()) return;
      const TypedInput late =
          console.read(PromptRemark::next_round_label, Clock::now() + kBreather);
      if (is_leaving(late) || trim(late.text) == "quit") match.quit();
    } else if (!console.attended() || !trim(input.text).empty()) {
      for (const Event& event : match.respond(input.text, Clock::now() - start))
        console.show(event);
    }
  }
}

Exit run_play(const Arguments& arguments, Output& output) {
  const Request request = arguments.request();
  const auto seconds = arguments.value("seconds");
  MatchSession::Options options{.rules = request.game.rules,
                                .time_limit = seconds ? seconds->seconds() : kRoundTime,
                                .may_be_unsolvable = arguments.has("any")};
  std::vector<std::string> players =
      read_players(arguments.text("players").value_or(std::string(kSoloPlayer)));
  const Scoring scoring =
      arguments.text("rules") == "countdown" ? Scoring::nearest : Scoring::exact;
  Match rounds(std::move(players), deal_rounds(request, arguments), scoring);
  Console console(output, arguments.has("json"), request.printing, arguments.voice(),
                  MatchSession::complete);
  options.attended = console.attended();
  MatchSession match(std::move(rounds), options);
  while (match.goes_on()) play_round(match, console);
  console.show(match.standings());
  return Exit::yes;
}

}  // namespace

Command play_command() {
  return {
      "play",
      "",
      "Play rounds against the clock, alone or with others at one keyboard",
      {{"Options",
        {{"rounds", "N", "Hands to play (default 5)"},
         {"seconds", "SECONDS", "Time for each round (default 60)"},
         {"players", "NAMES", "Such as Ann,Bo; the first right answer wins the round"},
         option_named("level"),
         option_named("large"),
         option_named("any").with_help(
             "Deal unsolvable hands too; calling 'no solution' wins those"),
         option_named("seed"),
         option_named("style"),
         kJsonOption}},
       rule_group()},
      {{"make24 play", "Five hands, a minute each"},
       {"make24 play --players Ann,Bo --rounds 10 --any",
        "Two players; some hands have no solution"},
       {"make24 play --rules countdown --seconds 30", "The nearest value scores, as on the show"}},
      run_play};
}

}  // namespace make24
