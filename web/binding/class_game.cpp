// A game that a teacher runs for a class. Each call scores all of its rounds anew.
#include <algorithm>

#include "eval/rules/puzzle_text.hpp"
#include "game/match.hpp"
#include "support/text/input_error.hpp"
#include "web/binding/call.hpp"

namespace make24::web {
namespace {

constexpr std::size_t kMostClassRounds = 100;

std::vector<val> items_of(const val& list) { return emscripten::vecFromJSArray<val>(list); }

val call_class_hands(Call& call) {
  DealOptions& dealing = call.request.dealing;
  const std::string rounds = call.text("rounds");
  dealing.count = OptionValue{"rounds", rounds}.size(1, kMostClassRounds);
  dealing.unique = true;
  dealing.rate = false;
  const Deal dealt = deal(call.request.game, dealing, call.limits());
  if (dealt.stop != Stop::none) throw InputError(dealt.stop);
  return array(dealt.puzzles, [](const DealtPuzzle& each) { return puzzle_object(each.puzzle); });
}

val call_match(Call& call) {
  // The page has the names, so the match knows each player by a number.
  std::vector<std::string> players;
  const auto count = call.given["players"].as<unsigned>();
  while (players.size() < count) players.push_back(std::to_string(players.size()));
  const auto number_of = [](const std::string& player) { return std::stoi(player); };

  const std::vector<val> rounds = items_of(call.given["rounds"]);
  std::vector<DealtPuzzle> puzzles;
  for (const val& round : rounds) {
    puzzles.push_back({read_puzzle(round["puzzle"].as<std::string>(), 0)});
  }
  Match match(players, std::move(puzzles), call.scoring());
  for (const val& round : rounds) {
    std::vector<Declaration> declarations;
    for (const val& each : items_of(round["declarations"])) {
      const auto player = each["player"].as<unsigned>();
      if (player >= count) continue;
      declarations.push_back({player, read_target(each["value"].as<std::string>())});
    }
    match.end_round(declarations, {});
  }

  const auto score = [&](const Score& each) {
    return object(
        {{"player", number_of(each.player)}, {"points", each.points}, {"place", each.place}});
  };
  const auto award = [&](const Award& each) {
    return object({{"player", number_of(each.player)}, {"points", each.points}});
  };
  const auto awards = [&](const RoundEnd& end) { return array(end.awards, award); };
  return object({{"nearest", match.scoring() == Scoring::nearest},
                 {"scores", array(match.standings().scores, score)},
                 {"awards", array(match.results(), awards)}});
}

const Method kClassHands("classHands", call_class_hands);
const Method kMatch("match", call_match);

}  // namespace
}  // namespace make24::web
