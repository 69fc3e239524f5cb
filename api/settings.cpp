#include "api/settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <numeric>
#include <vector>

#include "grammar/parse.hpp"
#include "rules/game.hpp"
#include "rules/puzzle_text.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"
#include "support/text/printable.hpp"
#include "support/text/utf8.hpp"

namespace make24 {
namespace {

constexpr auto kPresetNames = std::to_array<std::string_view>({"classic", "countdown"});
constexpr auto kUseNames = std::to_array<std::string_view>({"all", "some"});
constexpr auto kValuesNames = std::to_array<std::string_view>({"rational", "nonnegative", "whole"});
constexpr auto kSwitchNames = std::to_array<std::string_view>({"off", "on"});

template <typename Integer>
std::optional<Integer> to_integer(std::string_view text) {
  Integer value = 0;
  const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (problem != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

/// The two ends of `1-13`, or twice the whole of `25`. A leading minus belongs to the number.
std::pair<std::string_view, std::string_view> split_range(std::string_view text) {
  text = trim(text);
  const std::size_t dash = text.find('-', 1);
  if (dash == std::string_view::npos) return {text, text};
  return {trim(text.substr(0, dash)), trim(text.substr(dash + 1))};
}

std::optional<Card> to_card(std::string_view text) {
  const Parsed<Hand> parsed = parse_hand(text);
  return parsed.error || parsed.value.size() != 1 ? std::nullopt : std::optional(parsed.value[0]);
}

Deck read_deck(std::string_view text) {
  std::vector<Deck::Run> runs;
  for (std::size_t begin = 0; begin <= text.size();) {
    const std::string_view item = text.substr(begin, text.find(',', begin) - begin);
    begin += item.size() + 1;
    const auto [first_text, last_text] = split_range(item);
    const std::optional<Card> first = to_card(first_text);
    const std::optional<Card> last = to_card(last_text);
    if (!first || !last || *first > *last) {
      throw InputError(fmt::format(
          "in the deck {}, {} is not a card from 0 to 10^18 or a rising range such as 1-13",
          quote(text), quote(item)));
    }
    runs.push_back({*first, *last});
  }
  return Deck(std::move(runs));
}

TargetRange read_targets(std::string_view text) {
  constexpr auto kFarthest = static_cast<std::int64_t>(kLargestCard);
  const auto [first_text, last_text] = split_range(text);
  const auto first = to_integer<std::int64_t>(first_text);
  const auto last = to_integer<std::int64_t>(last_text);
  if (!first || !last || *first > *last || *first < -kFarthest || *last > kFarthest) {
    throw InputError(fmt::format(
        "the targets {} are not a rising range of whole numbers up to 10^18, such as 101-999",
        quote(text)));
  }
  return {*first, *last};
}

/// Each symbol is tried between two numbers, so the grammar alone decides its spellings.
OperatorSet read_operators(std::string_view text) {
  OperatorSet operators;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view symbol = rest.substr(0, first_code_point(rest).length);
    rest.remove_prefix(symbol.size());
    if (symbol == " " || symbol == ",") continue;
    const Parsed<Tree> trial = parse_expression(fmt::format("1 {} 1", symbol));
    if (trial.error || first_extended_operator(trial.value.nodes()) != nullptr) {
      throw InputError(fmt::format("unknown operator {}: choose from {}", quote(symbol),
                                   OperatorSet::basic().to_string()));
    }
    const Operator op = trial.value[trial.value.root()].op;
    if (operators.contains(op)) {
      throw InputError(fmt::format("the operators {} repeat {}: choose from {}, each once",
                                   quote(text), quote(symbol), OperatorSet::basic().to_string()));
    }
    operators.insert(op);
  }
  if (operators == OperatorSet{}) {
    throw InputError("no operator is given: choose from " + OperatorSet::basic().to_string());
  }
  return operators;
}

std::string print_copies(const Deck& deck) {
  const auto [fewest, most] = std::ranges::minmax(deck.runs(), {}, &Deck::Run::copies);
  if (fewest.copies == Deck::kUnlimited) return "unlimited";
  if (fewest.copies == most.copies) return std::to_string(most.copies);
  return fmt::format("{} to {}, by rank", fewest.copies, most.copies);
}

template <typename Value>
std::string name_in(Choices choices, Value value) {
  return std::string(choices[static_cast<std::size_t>(value)]);
}

using Text = std::string_view;

constexpr std::array kSettings{
    Setting{"rules", "PRESET", "A preset that other rules override (default classic)", kPresetNames,
            [](Game& game, Text text) {
              game = read_choice("rules", text, kPresetNames) == 0 ? Game{} : Game::countdown();
            },
            [](const Game&) { return std::string(); }},
    Setting{"target",
            "NUMBER",
            "The value to make, such as 10, -7 or 1/3 (default 24)",
            {},
            [](Game& game, Text text) {
              game.target = read_target(text);
              game.targets.reset();
            },
            [](const Game& game) { return game.targets ? "" : game.target.to_string(); }},
    Setting{"targets",
            "RANGE",
            "Whole targets to deal or count over, such as 101-999",
            {},
            [](Game& game, Text text) { game.targets = read_targets(text); },
            [](const Game& game) {
              return game.targets ? fmt::format("{}-{}", game.targets->first, game.targets->last)
                                  : "";
            }},
    Setting{"size",
            "N",
            "Cards in a dealt hand (default 4)",
            {},
            [](Game& game, Text text) { game.size = read_count("size", text, 1, kLargestHand); },
            [](const Game& game) { return std::to_string(game.size); }},
    Setting{"deck",
            "RANKS",
            "Ranks to deal from, such as 1-9,25,50 (default 1-13)",
            {},
            [](Game& game, Text text) { game.deck = read_deck(text); },
            [](const Game& game) { return game.deck.to_string(); }},
    Setting{"copies",
            "N",
            "Most cards of one rank; a real deck has 4 (default unlimited)",
            {},
            [](Game& game, Text text) {
              game.deck.set_copies(text == "unlimited"
                                       ? Deck::kUnlimited
                                       : read_count("copies", text, 1, kLargestCard));
            },
            [](const Game& game) { return print_copies(game.deck); }},
    Setting{"ops",
            "OPERATORS",
            "The allowed operators (default +-*/)",
            {},
            [](Game& game, Text text) { game.rules.operators = read_operators(text); },
            [](const Game& game) { return game.rules.operators.to_string(); }},
    Setting{"use", "HOW", "Every card exactly once, or each at most once (default all)", kUseNames,
            [](Game& game, Text text) {
              game.rules.use = static_cast<Use>(read_choice("use", text, kUseNames));
            },
            [](const Game& game) { return name_in(kUseNames, game.rules.use); }},
    Setting{"values", "KIND", "What each step may produce (default rational)", kValuesNames,
            [](Game& game, Text text) {
              game.rules.values = static_cast<Values>(read_choice("values", text, kValuesNames));
            },
            [](const Game& game) { return name_in(kValuesNames, game.rules.values); }},
    Setting{"keep-order", "", "The cards stay in the given order", kSwitchNames,
            [](Game& game, Text text) {
              game.rules.keep_order = read_choice("keep-order", text, kSwitchNames) == 1;
            },
            [](const Game& game) { return name_in(kSwitchNames, game.rules.keep_order); }},
    Setting{"no-negation", "", "Forbid a minus sign before a card or bracket", kSwitchNames,
            [](Game& game, Text text) {
              game.rules.negation = read_choice("no-negation", text, kSwitchNames) == 0;
            },
            [](const Game& game) { return name_in(kSwitchNames, !game.rules.negation); }},
};

}  // namespace

std::size_t read_choice(std::string_view what, std::string_view text, Choices choices) {
  const auto found = std::ranges::find(choices, text);
  if (found != choices.end()) return found - choices.begin();
  throw InputError(fmt::format("{} must be {} or {}, not {}", what,
                               fmt::join(choices.first(choices.size() - 1), ", "), choices.back(),
                               quote(text)));
}

std::uint64_t read_count(std::string_view what, std::string_view text, std::uint64_t least,
                         std::uint64_t most) {
  const auto count = to_integer<std::uint64_t>(trim(text));
  if (count && *count >= least && *count <= most) return *count;
  throw InputError(fmt::format("{} must be a whole number from {} to {}, not {}", what, least, most,
                               quote(text)));
}

std::span<const Setting> game_settings() { return kSettings; }

const Setting& find_setting(std::string_view name) {
  std::array<std::string_view, kSettings.size()> names;
  std::ranges::transform(kSettings, names.begin(), &Setting::name);
  return kSettings[read_choice("a rule", name, names)];
}

}  // namespace make24
