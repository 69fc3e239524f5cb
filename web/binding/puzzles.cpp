// The rules in force, and where puzzles come from.
#include <algorithm>
#include <chrono>
#include <cstdio>

#include "api/deal.hpp"
#include "api/wording/page_errors.hpp"
#include "eval/rules/puzzle_text.hpp"
#include "game/daily.hpp"
#include "support/text/input_error.hpp"
#include "web/binding/call.hpp"

namespace make24::web {
namespace {

val dealt_puzzles(const std::vector<DealtPuzzle>& puzzles) {
  return array(puzzles, [](const DealtPuzzle& dealt) { return puzzle_object(dealt.puzzle); });
}

/// `2026-12-25` as days since 1970.
std::uint32_t read_day(const std::string& text) {
  unsigned short year = 0;
  unsigned month = 0;
  unsigned day = 0;
  int length = 0;
  std::sscanf(text.c_str(), "%4hu-%2u-%2u%n", &year, &month, &day, &length);
  const auto date = std::chrono::year(year) / std::chrono::month(month) / std::chrono::day(day);
  if (std::cmp_not_equal(length, text.size()) || !date.ok() || year < 1970 || year > 9999) {
    throw InputError(PageError::bad_day, text);
  }
  return static_cast<std::uint32_t>(std::chrono::sys_days(date).time_since_epoch().count());
}

std::optional<Rational> largest_step(const Rules& rules) { return rules.steps().max_step; }

/// The moves that `rules` add to the four operators.
val extra_moves(const Rules& rules) {
  val moves = val::array();
  const auto add = [&](Extra extra, int operands, std::optional<std::string_view> symbol) {
    if (!rules.allows(extra)) return;
    moves.call<void>(
        "push", object({{"name", name_of(extra)}, {"operands", operands}, {"symbol", symbol}}));
  };
  for (const OperatorTraits& each : kOperators) {
    const std::optional<Extra> extra = extra_for(each.op);
    if (extra && each.op != Operator::negate) add(*extra, is_binary(each.op) ? 2 : 1, each.unicode);
  }
  add(Extra::negation, 1, std::nullopt);
  add(Extra::join, 2, std::nullopt);
  add(Extra::point, 1, ".");
  return moves;
}

val call_game(Call& call) {
  const Request& request = call.request;
  std::vector<Option> options(rule_options().begin(), rule_options().end());
  options.push_back(option_named("large"));
  const auto setting = [&](const Option& option) {
    return object({{"name", option.name},
                   {"value", option.get != nullptr ? option.get(request) : ""},
                   {"choices", array(option.is_switch() ? kSwitchNames : option.choices)}});
  };
  const auto operation = [&](const OperatorTraits& each) {
    return object({{"plain", each.plain},
                   {"unicode", each.unicode},
                   {"allowed", request.game.rules.operators.contains(each.op)}});
  };
  const Game& game = request.game;
  const std::optional<Hand> only_hand = game.only_hand();
  return object({{"settings", array(options, setting)},
                 {"operators", array(kBasicOperators, operation)},
                 {"extras", extra_moves(game.rules)},
                 {"largestStep", largest_step(game.rules)},
                 {"scope", call.say(scope_of(game.rules))},
                 {"onlyHand", only_hand ? puzzle_object({*only_hand, 0})["cards"] : val::null()},
                 {"everyTarget", game.every_target},
                 {"ofDigits", game.of_digits},
                 {"levels", array(option_named("level").choices)},
                 {"largestHand", kLargestHand},
                 {"target", request.game.target}});
}

val call_cards(Call& call) {
  const Deck deck = call.request.game.as_dealt().deck;
  Hand earlier;
  const auto fault = [&](const std::string& text) -> std::optional<std::string> {
    try {
      const Hand read = read_hand(text, call.request.game.rules.faces);
      const auto card = read.front();
      const std::size_t copies = read.size() == 1 && card.is_whole() ? deck.copies(card.rank()) : 0;
      if (copies == 0) throw InputError(PageError::not_in_deck, text, deck.to_string());
      earlier.push_back(card);
      if (std::cmp_greater(std::ranges::count(earlier, card), copies)) {
        throw InputError(PageError::too_many_copies, text, copies);
      }
      return std::nullopt;
    } catch (const InputError& error) {
      return call.say(error.message());
    }
  };
  call.request.notes.clear();  // they are about the rules, and the call `game` has them
  return array(emscripten::vecFromJSArray<std::string>(call.given["cards"]), fault);
}

val call_puzzle(Call& call) { return puzzle_object(call.puzzle()); }

val call_deal(Call& call) {
  std::vector<DealtPuzzle> dealt;
  const DealTotals totals = run(
      deal_job(call.request, DealJob::Detail::puzzles), call.limits(),
      [&](std::span<DealtPuzzle> some) { dealt.insert(dealt.end(), some.begin(), some.end()); });
  if (totals.shortfall) throw InputError(*totals.shortfall);
  return dealt_puzzles(dealt);
}

val call_daily(Call& call) { return dealt_puzzles(daily_puzzles(read_day(call.text("day")))); }

const Method kGame("game", call_game);
const Method kCards("cards", call_cards);
const Method kPuzzle("puzzle", call_puzzle);
const Method kDeal("deal", call_deal);
const Method kDaily("daily", call_daily);

}  // namespace
}  // namespace make24::web
