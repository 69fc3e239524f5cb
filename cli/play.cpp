// make24 play
#include "api/wording/explain_match.hpp"
#include "api/wording/prompt_remarks.hpp"
#include "api/worksheet/worksheet.hpp"
#include "classroom/worksheets/worksheet.hpp"
#include "cli/common_options.hpp"
#include "repl/command_line.hpp"
#include "repl/console.hpp"
#include "repl/dealing.hpp"
#include "repl/match_session.hpp"
#include "repl/players.hpp"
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

void refuse_own_rules(const Arguments& arguments) {
  std::vector<std::string_view> names{"level", "large", "any", "seed"};
  for (const Option& rule : rule_options()) names.push_back(rule.name);
  for (const std::string_view name : names) {
    if (arguments.has(name)) throw InputError(MatchRemark::worksheet_decides, name);
  }
}

/// The hands of the version that the plan names, or else of the first.
std::vector<DealtPuzzle> worksheet_rounds(Request request, WorksheetPlan plan,
                                          const Arguments& arguments) {
  const auto rounds = arguments.value("rounds");
  const std::size_t count = rounds ? rounds->size(1, plan.count) : plan.count;
  plan.version = std::max<std::size_t>(plan.version, 1);
  request.timeout = kDealingTime;
  return watched(request, [&](const Limits& limits, Watch&) {
    std::vector<Puzzle> puzzles = deal_worksheet(plan, limits).versions.front().puzzles;
    puzzles.resize(count);
    std::vector<DealtPuzzle> solved;
    for (const Puzzle& puzzle : puzzles) {
      const Solutions found =
          solve(puzzle, plan.game.rules, {.first = true, .order = Order::natural}, limits);
      if (found.trees.empty()) throw DealStopped(PromptError::deal_solvable_stopped, found.stop);
      solved.push_back({puzzle, found.trees.front()});
    }
    return solved;
  });
}

bool is_leaving(const TypedInput& input) {
  return input.kind == TypedInput::Kind::end || input.kind == TypedInput::Kind::interrupt;
}

void show_all(Console& console, const Events& events) {
  for (const Event& event : events) console.show(event);
}

void take_breather(MatchSession& match, Console& console) {
  TypedInput late = console.read(PromptRemark::next_round_label, Clock::now() + kBreather);
  if (CommandLine(late.text).name == "pause") {
    console.show(Reply{.message = MatchRemark::paused});
    late = console.read(MatchRemark::paused_label);
  }
  if (is_leaving(late) || CommandLine(late.text).name == "quit") match.quit();
}

void play_round(MatchSession& match, Console& console) {
  const RoundStart round = match.start_round();
  console.show(round);
  Clock::time_point start = Clock::now();  // moves on by the length of each pause
  while (match.in_round()) {
    Deadline deadline;
    if (round.time_limit && match.clock_runs()) {
      deadline = start + std::chrono::ceil<Clock::duration>(*round.time_limit);
    }
    const Clock::time_point asked = Clock::now();
    const TypedInput input = console.read(match.label(), deadline);
    if (!match.clock_runs()) start += Clock::now() - asked;

    if (is_leaving(input)) {
      show_all(console, match.quit());
    } else if (input.kind == TypedInput::Kind::timeout) {
      console.show(match.time_out());
      if (console.attended() && match.goes_on()) take_breather(match, console);
    } else if (!console.attended() || match.is_paused() || !trim(input.text).empty()) {
      show_all(console, match.respond(input.text, Clock::now() - start));
    }
  }
}

std::optional<Seconds> time_limit(const Arguments& arguments) {
  arguments.forbid_together("untimed", "seconds");
  if (arguments.has("untimed")) return std::nullopt;
  const auto seconds = arguments.value("seconds");
  return seconds ? seconds->seconds() : kRoundTime;
}

Exit run_play(const Arguments& arguments, Output& output) {
  Request request = arguments.request();
  MatchSession::Options options{.time_limit = time_limit(arguments),
                                .may_be_unsolvable = arguments.has("any")};
  std::vector<std::string> players =
      read_players(arguments.text("players").value_or(std::string(kSoloPlayer)));
  const auto code = arguments.text("worksheet");
  std::optional<WorksheetPlan> plan;
  std::string preset = arguments.text("rules").value_or("");
  if (code) {
    refuse_own_rules(arguments);
    plan = read_worksheet_code(*code);
    request.game = plan->game;
    for (const auto& [name, value] : rule_options_of(*plan)) {
      if (name == "rules") preset = value;
    }
  }
  options.rules = request.game.rules;
  Match rounds(std::move(players),
               plan ? worksheet_rounds(request, *plan, arguments) : deal_rounds(request, arguments),
               scoring_for(preset), scope_of(options.rules));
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
      {"Play against the clock, alone or with others", "限时比赛，可单人也可多人"},
      {"rounds", "seconds", "untimed", "players", "level", "rules"},
      {{kOwnOptions,
        {{"rounds", "N", {"How many hands to play (default 5)", "玩几手牌（默认 5）"}},
         {"seconds", "SECONDS", {"Time for each round (default 60)", "每轮的秒数（默认 60）"}},
         {"untimed", "", {"Play with no time limit", "不限时"}},
         {"players", "NAMES", {"The players' names, such as Ann,Bo", "玩家的名字，如 小明,小红"}},
         {"worksheet",
          "CODE",
          {"Play the hands of a worksheet, under its rules", "用一份练习卷的手牌和规则比赛"}},
         option_named("level"),
         option_named("large"),
         option_named("any").with_help(
             {"Deal unsolvable hands too. The answer 'no solution' wins those",
              "也发无解的牌，这时回答“无解”即得分"}),
         option_named("seed"),
         option_named("style"),
         kJsonOption}},
       rule_group()},
      {{"make24 play", {"Five hands, a minute each", "五手牌，每手一分钟"}},
       {"make24 play --players Ann,Bo --rounds 10 --any",
        {"Two players; some hands have no solution", "两人比赛，有些牌无解"}},
       {"make24 play --rules countdown --seconds 30",
        {"The nearest value scores, as on the show", "和电视节目一样，最接近的得分"}}},
      run_play};
}

}  // namespace make24
