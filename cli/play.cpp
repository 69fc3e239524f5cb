// make24 play
#include "cli/common_options.hpp"
#include "repl/console.hpp"
#include "repl/dealing.hpp"
#include "rules/game.hpp"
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

std::vector<DealtPuzzle> deal_rounds(const Game& game, const Arguments& arguments) {
  Watch watch(kDealingTime);
  Limits limits = read_limits(arguments);
  limits.hook = watch.hook();
  return deal_all(game,
                  {.count = arguments.count("rounds", 1, kMostRounds).value_or(kRounds),
                   .seed = read_seed(arguments),
                   .want = arguments.has("any") ? Want::any : Want::solvable,
                   .level = arguments.choice<Level>("level", kLevelNames),
                   .rate = false},
                  limits);
}

bool is_leaving(const TypedInput& input) {
  return input.kind == TypedInput::Kind::end || input.kind == TypedInput::Kind::interrupt;
}

void play_round(Match& match, Console& console) {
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
      const TypedInput late = console.read("next round", Clock::now() + kBreather);
      if (is_leaving(late) || trim(late.text) == "quit") match.quit();
    } else if (!console.attended() || !trim(input.text).empty()) {
      for (const Event& event : match.respond(input.text, Clock::now() - start))
        console.show(event);
    }
  }
}

Exit run_play(const Arguments& arguments, Output& output) {
  // Only solvable hands have a level.
  arguments.forbid_together("any", "level");
  const Game game = read_game(arguments);
  MatchOptions options{.rules = game.rules,
                       .time_limit = read_seconds(arguments, "seconds").value_or(kRoundTime),
                       .nearest_scores = arguments.text("rules") == "countdown",
                       .may_be_unsolvable = arguments.has("any")};
  if (const auto players = arguments.text("players")) options.players = read_players(*players);
  const PrintOptions print_options = read_print_options(arguments);
  std::vector<DealtPuzzle> puzzles = deal_rounds(game, arguments);

  Console console(output, arguments.has("json"), print_options, Match::complete);
  options.print = console.print_options();
  Match match(std::move(options), std::move(puzzles));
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
         {"level", "LEVEL", "How hard the hands are", kLevelNames},
         {"any", "", "Deal unsolvable hands too; calling 'no solution' wins those"},
         kSeedOption,
         kStyleOption,
         kJsonOption}},
       rule_options()},
      {{"make24 play", "Five hands, a minute each"},
       {"make24 play --players Ann,Bo --rounds 10 --any",
        "Two players; some hands have no solution"},
       {"make24 play --rules countdown --seconds 30", "The nearest value scores, as on the show"}},
      run_play};
}

}  // namespace make24
