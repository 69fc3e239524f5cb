#include "api/options.hpp"

#include <algorithm>
#include <cassert>

#include "api/request.hpp"
#include "api/rule_text.hpp"
#include "api/wording/option_errors.hpp"
#include "eval/rules/puzzle_text.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

using Name = std::string_view;
using Given = OptionValue;

constexpr auto kPresetNames = std::to_array<Name>(
    {"classic", "countdown", "four-fours", "year", "train", "krypto", "tinyzero"});
constexpr std::array<Game (*)(), kPresetNames.size()> kPresets{
    [] { return Game{}; }, Game::countdown, Game::four_fours, Game::year,
    Game::train,           Game::krypto,    Game::tinyzero};
constexpr auto kUseNames = std::to_array<Name>({"all", "some"});
constexpr auto kValuesNames =
    std::to_array<Name>({"rational", "nonnegative", "whole", "whole-or-zero", "integer"});
constexpr auto kStyleNames =
    std::to_array<Name>({"plain", "unicode", "latex", "full", "rpn", "tree"});
constexpr auto kDistinctNames = std::to_array<Name>({"algebraic", "essential", "trees"});
constexpr auto kOrderNames = std::to_array<Name>({"simplest", "natural"});
constexpr auto kStrategyNames = std::to_array<Name>({"dfs", "bfs", "direct"});
constexpr auto kListNames = std::to_array<Name>({"unsolvable", "solvable", "unique", "fractions"});
constexpr auto kSortNames = std::to_array<Name>({"difficulty"});
constexpr auto kExtractNames = std::to_array<Name>({"auto", "tag", "boxed", "marker", "whole"});

template <typename Enum>
std::string name_in(Choices choices, Enum value) {
  return std::string(choices[static_cast<std::size_t>(value)]);
}

std::string print_copies(const Request& request) {
  const auto [fewest, most] = std::ranges::minmax(request.game.deck.runs(), {}, &Deck::Run::copies);
  if (fewest.copies == Deck::kUnlimited) return "unlimited";
  if (fewest.copies == most.copies) return std::to_string(most.copies);
  return std::to_string(fewest.copies) + " to " + std::to_string(most.copies) + ", by rank";
}

/// At the prompt, `none` takes such a rule back.
std::optional<std::uint64_t> count_or_none(Given value, std::uint64_t most) {
  return value.text == "none" ? std::nullopt : std::optional(value.count(1, most));
}

template <typename Integer>
std::string print_if_set(std::optional<Integer> number) {
  return number ? std::to_string(*number) : "";
}

template <typename Integer>
std::string print_range(Integer first, Integer last) {
  return std::to_string(first) + '-' + std::to_string(last);
}

void set_size(Request& request, Given value) {
  const auto [least, most] = split_range(value.text);
  const std::size_t size = Given{value.name, least}.size(1, kLargestHand);
  const std::size_t largest = Given{value.name, most}.size(size, kLargestHand);
  request.game.size = size;
  request.game.largest_size = largest > size ? std::optional(largest) : std::nullopt;
}

std::string print_size(const Request& request) {
  const Game& game = request.game;
  return game.largest_size ? print_range(game.size, *game.largest_size) : std::to_string(game.size);
}

void set_deck(Request& request, Given value) {
  const std::vector<Deck::Run> runs = read_ranks(value.text);
  Game& game = request.game;
  const bool was_limited = game.deck.runs().front().copies != Deck::kUnlimited &&
                           std::ranges::none_of(runs, &Deck::Run::own_copies);
  game.deck = Deck(runs);
  if (game.copies) game.deck.set_copies(*game.copies);
  if (game.target_is_card) {
    game.targets = {static_cast<std::int64_t>(game.deck.runs().front().first),
                    static_cast<std::int64_t>(game.deck.runs().back().last)};
  }
  if (was_limited && !game.copies) request.notes.emplace_back(Assumption::deck_unlimited);

  std::uint64_t unnamed = game.deck.count_ranks();
  for (const Deck::Run& run : runs) {
    if (run.last - run.first >= unnamed) {
      if (!request.from_link) throw InputError(OptionError::deck_repeats, value.text);
      request.notes.emplace_back(Assumption::deck_repeats, value.text, game.deck.to_string());
      break;
    }
    unnamed -= run.last - run.first + 1;
  }
}

void set_copies(Request& request, Given value) {
  const std::uint64_t copies =
      value.text == "unlimited" ? Deck::kUnlimited : value.count(1, kLargestCard);
  request.game.copies = static_cast<std::size_t>(std::min<std::uint64_t>(copies, Deck::kUnlimited));
  request.game.deck.set_copies(*request.game.copies);
  if (std::ranges::all_of(request.game.deck.runs(), &Deck::Run::own_copies))
    request.notes.emplace_back(Assumption::own_copies, request.game.deck.to_string());
  std::erase_if(request.notes,
                [](const Message& note) { return note.kind() == Assumption::deck_unlimited; });
}

void set_extras(Request& request, Given value) {
  Rules& rules = request.game.rules;
  rules.extras = read_extras(value);
  rules.negation = rules.negation || rules.allows(Extra::negation);
}

void forbid_negation(Request& request, Given value) {
  Rules& rules = request.game.rules;
  rules.negation = !value.on();
  if (!rules.negation) rules.extras.erase(Extra::negation);
}

void set_language(Request& request, Given value) {
  const std::optional<Language> language = language_named(value.text);
  request.voice.language = language ? *language : value.choice<Language>(kLanguageNames);
}

// clang-format off
constexpr std::array kRules{
    Option{"rules", "PRESET", {"Start from the rules of a named game (default classic)",
                               "采用某种玩法的规则（默认 classic）"}, kPresetNames,
           [](Request& r, Given v) { r.game = kPresets[v.choice<std::size_t>(kPresetNames)](); },
           [](const Request&) { return std::string(); }},
    Option{"target", "NUMBER", {"The value to make, such as 10, -7 or 1/3 (default 24)",
                                "要算出的数，如 10、-7 或 1/3（默认 24）"}, {},
           [](Request& r, Given v) {
             r.game.target = read_target(v.text, r.doubts());
             r.game.targets.reset();
             r.game.target_is_card = r.game.every_target = false;
             r.target_given = true;
           },
           [](const Request& r) { return r.game.targets ? "" : r.game.target.to_string(); }, 't'},
    Option{"targets", "RANGE", {"A range of whole targets, such as 1-100",
                                "整数目标的范围，如 1-100"}, {},
           [](Request& r, Given v) {
             r.game.targets = read_targets(v.text);
             r.game.target_is_card = false;
           },
           [](const Request& r) {
             if (r.game.target_is_card) return std::string();
             return r.game.targets ? print_range(r.game.targets->first, r.game.targets->last) : "";
           }},
    Option{"size", "N", {"How many cards to deal (default 4). It may be a range, such as 3-4",
                         "发几张牌（默认 4）。可以是范围，如 3-4"}, {},
           set_size, print_size, 'n'}.for_dealing(),
    Option{"deck", "RANKS", {"The cards to deal from, such as 1-9,25,50 (default 1-13). 1-6x3 means three of each",
                             "发牌用的牌组，如 1-9,25,50（默认 1-13）。1-6x3 表示每种三张"}, {},
           set_deck,
           [](const Request& r) { return r.game.deck.to_string(); }}.for_dealing(),
    Option{"copies", "N", {"How many of each card the deck has (default unlimited). A real deck has 4",
                           "牌组里每种点数有几张（默认不限）。一副扑克牌是 4 张"}, {},
           set_copies, print_copies}.for_dealing(),
    Option{"faces", "N", {"What J, Q and K count, such as 10 or 1 (default 11, 12 and 13)",
                          "J、Q、K 算几点，如 10 或 1（默认 11、12、13）"}, {},
           [](Request& r, Given v) { r.game.rules.faces = count_or_none(v, kLargestCard); },
           [](const Request& r) { return print_if_set(r.game.rules.faces); }},
    Option{"ops", "OPERATORS", {"The allowed operators (default +-*/)",
                                "允许的运算符（默认 +-*/）"}, {},
           [](Request& r, Given v) { r.game.rules.operators = read_operators(v.text); },
           [](const Request& r) { return r.game.rules.operators.to_string(); }},
    Option{"allow", "LIST", {"More ways to combine cards, such as power,sqrt (default none)",
                             "另外允许的运算，如 power,sqrt（默认没有）"}, kExtraNames,
           set_extras,
           [](const Request& r) { return r.game.rules.extras.to_string(); }},
    Option{"use", "HOW", {"Whether an answer must use all the cards (default all)",
                          "答案是否必须用上所有的牌（默认 all）"}, kUseNames,
           [](Request& r, Given v) { r.game.rules.use = v.choice<Use>(kUseNames); },
           [](const Request& r) { return name_in(kUseNames, r.game.rules.use); }},
    Option{"values", "KIND", {"The numbers that a step may give (default rational). 'whole' means 1, 2, 3 and so on",
                              "每一步可以得出哪类数（默认 rational）。whole 指 1、2、3 等正整数"}, kValuesNames,
           [](Request& r, Given v) { r.game.rules.values = v.choice<Values>(kValuesNames); },
           [](const Request& r) { return name_in(kValuesNames, r.game.rules.values); }},
    Option{"max-step", "N", {"No step may give a number above N. For a fraction, that holds for its top and its bottom",
                             "每一步的结果都不得超过 N。分数的分子和分母都受此限制"}, {},
           [](Request& r, Given v) { r.game.rules.max_step = count_or_none(v, kLargestCard); },
           [](const Request& r) { return print_if_set(r.game.rules.max_step); }},
    Option{"keep-order", "", {"The cards stay in the given order",
                              "牌的顺序不得改变"}, {},
           [](Request& r, Given v) { r.game.rules.keep_order = v.on(); },
           [](const Request& r) { return name_in(kSwitchNames, r.game.rules.keep_order); }},
    Option{"no-negation", "", {"Forbid a minus sign before a card or bracket",
                               "不许在牌或括号前加负号"}, {},
           forbid_negation,
           [](const Request& r) { return name_in(kSwitchNames, !r.game.rules.negation); }},
};

constexpr std::array kModes{
    // Judging
    Option{"extract", "MODE", {"Where to look for the answer in a longer text (default auto)",
                               "在较长的文本中到哪里找答案（默认 auto）"}, kExtractNames,
           [](Request& r, Given v) { r.judging.extract = v.choice<Extract>(kExtractNames); }},
    Option{"ignore-claims", "", {"Judge only the expression, so that 4*6 = 25 passes",
                                 "只评判算式本身，4*6 = 25 也算对"}, {},
           [](Request& r, Given v) { r.judging.ignore_claims = v.on(); }},
    Option{"reasoning-open", "", {"The prompt ended in <think>, so an answer counts only after </think>",
                                  "提示词以 <think> 结尾，所以 </think> 之后的答案才算数"}, {},
           [](Request& r, Given v) { r.judging.reasoning = v.on() ? Reasoning::open : Reasoning::closed; }},
    Option{"stop", "TEXT", {"The text ends where this string starts. It may be given again",
                            "文本到这个字符串为止。可以多次给出"}, {},
           [](Request& r, Given v) { r.judging.stop.emplace_back(v.text); }}.repeatable(),
    // Solving
    Option{"distinct", "LEVEL", {"Which solutions count as different (default algebraic). 'essential' lists the fewest, and 'trees' the most",
                                 "怎样才算不同的解（默认 algebraic）。essential 列出的最少，trees 最多"}, kDistinctNames,
           [](Request& r, Given v) { r.solving.distinct = v.choice<Distinct>(kDistinctNames); }},
    Option{"order", "ORDER", {"Which solutions come first (default simplest). 'natural' starts with what a person would find",
                              "哪些解排在前面（默认 simplest）。natural 先列出人容易想到的"}, kOrderNames,
           [](Request& r, Given v) { r.solving.order = r.dealing.order = v.choice<Order>(kOrderNames); }},
    Option{"first", "", {"Stop at the first solution, which is quick even for a large hand",
                         "找到一个解就停，牌多时也很快"}, {},
           [](Request& r, Given v) { r.solving.first = v.on(); }},
    Option{"limit", "N", {"List at most N solutions",
                          "最多列出 N 个解"}, {},
           [](Request& r, Given v) { r.solving.limit = v.size(1, SIZE_MAX); }},
    Option{"closest", "", {"If there is no solution, show the nearest value",
                           "无解时给出最接近的值"}, {},
           [](Request& r, Given v) { r.solving.closest = v.on(); }},
    Option{"missing", "", {"With --targets, print only the targets that cannot be made. Add --first for the least",
                           "与 --targets 合用，只列出算不出的目标。加上 --first 只求最小的一个"}, {},
           [](Request& r, Given v) { r.only_missing = v.on(); }},
    Option{"steps", "", {"Show each solution step by step",
                         "分步写出每个解"}, {},
           [](Request& r, Given v) { r.with_steps = v.on(); }},
    // Dealing
    Option{"count", "N", {"How many puzzles to deal (default 1)",
                          "出几道题（默认 1）"}, {},
           [](Request& r, Given v) { r.dealing.count = v.size(0, kMostDealt); }},
    Option{"seed", "N", {"Any whole number. The same seed deals the same puzzles",
                         "任意整数。种子相同，出的题就相同"}, {},
           [](Request& r, Given v) { r.dealing.seed = v.count(0, UINT64_MAX); }},
    Option{"level", "LEVEL", {"How hard the dealt hands are",
                              "所发手牌的难度"}, kLevelNames,
           [](Request& r, Given v) { r.dealing.level = v.choice<Level>(kLevelNames); }},
    Option{"large", "N", {"Deal exactly N cards of 25 or more, as in Countdown",
                          "像 Countdown 那样，恰好发 N 张不小于 25 的大牌"}, {},
           [](Request& r, Given v) { r.dealing.large = v.size(0, kLargestHand); }}.for_dealing(),
    Option{"unsolvable", "", {"Deal only puzzles that have no solution",
                              "只出无解的题"}, {},
           [](Request& r, Given v) { if (v.on()) r.dealing.want = Want::unsolvable; }},
    Option{"any", "", {"Deal puzzles with or without a solution",
                       "有解和无解的题都出"}, {},
           [](Request& r, Given v) { if (v.on()) r.dealing.want = Want::any; }},
    Option{"unique", "", {"Never deal the same puzzle twice",
                          "不出重复的题"}, {},
           [](Request& r, Given v) { r.dealing.unique = v.on(); }},
    Option{"rate", "", {"Work out the puzzle's difficulty",
                        "评定题目的难度"}, {},
           [](Request& r, Given v) { r.solving.rate = r.dealing.rate = v.on(); }},
    // Worked searches
    Option{"strategy", "HOW", {"Depth first, breadth first, or straight to a solution (default dfs)",
                               "深度优先、广度优先，或直接求解（默认 dfs）"}, kStrategyNames,
           [](Request& r, Given v) { r.searching.strategy = v.choice<SearchStrategy>(kStrategyNames); }},
    Option{"budget", "N", {"Write at most N steps (default 1000). A search that runs out ends with the solver's answer",
                           "最多写 N 步（默认 1000）。步数用完时，以求解器的答案结尾"}, {},
           [](Request& r, Given v) { r.searching.budget = v.size(0, kLargestSearchBudget); }},
    Option{"width", "N", {"Try at most N steps from each position (default: all)",
                          "每个局面最多试 N 步（默认全部）"}, {},
           [](Request& r, Given v) { r.searching.width = v.size(1, kLargestSearchBudget); }},
    // Counting
    Option{"list", "KIND", {"List the puzzles of one kind. 'unique' ones have only one solution, and 'fractions' need a fraction",
                            "列出某一类题目。unique 是只有一个解的，fractions 是必须用到分数的"}, kListNames,
           [](Request& r, Given v) { r.counting.list = v.choice<PuzzleClass>(kListNames); }},
    Option{"sort", "KEY", {"Sort the list, the easiest first",
                           "把列表从易到难排序"}, kSortNames,
           [](Request& r, Given v) { r.counting.by_difficulty = v.choice<int>(kSortNames) == 0; }},
    Option{"every-order", "", {"Count 1 2 3 4 and 4 3 2 1 as different hands",
                               "把 1 2 3 4 和 4 3 2 1 算作不同的手牌"}, {},
           [](Request& r, Given v) { r.counting.every_order = v.on(); }},
    Option{"by-target", "", {"Print the count for each target",
                             "按目标分别计数"}, {},
           [](Request& r, Given v) { r.counting.by_target = v.on(); }},
    // Printing
    Option{"style", "STYLE", {"How to print expressions (default plain)",
                              "算式的输出样式（默认 plain）"}, kStyleNames,
           [](Request& r, Given v) { r.printing.style = v.choice<Style>(kStyleNames); }},
    Option{"keep-tree", "", {"Keep brackets that change only the grouping, as in 1 + (2 + 3)",
                             "保留只改变结合顺序的括号，如 1 + (2 + 3)"}, {},
           [](Request& r, Given v) { r.printing.keep_tree = v.on(); }},
    Option{"lang", "LANGUAGE", {"The language of messages (default en)",
                                "提示信息的语言（默认 en）"}, kLanguageNames,
           set_language},
    // Limits
    Option{"threads", "N", {"Threads to use (default: every core)",
                            "线程数（默认用上所有核心）"}, {},
           [](Request& r, Given v) { r.threads = static_cast<unsigned>(v.count(1, kMostThreads)); }},
    Option{"timeout", "SECONDS", {"Stop after this long, and keep what was found",
                                  "到时即停，保留已有的结果"}, {},
           [](Request& r, Given v) { r.timeout = v.seconds(); }},
    Option{"max-memory", "SIZE", {"Memory to use, such as 500M or 2G (default: a third of the machine's)",
                                  "内存上限，如 500M 或 2G（默认为本机内存的三分之一）"}, {},
           [](Request& r, Given v) { r.memory = v.bytes(); }},
};
// clang-format on

}  // namespace

std::span<const Option> rule_options() { return kRules; }

const Option& option_named(std::string_view name) {
  if (const auto rule = std::ranges::find(kRules, name, &Option::name); rule != kRules.end())
    return *rule;
  const auto mode = std::ranges::find(kModes, name, &Option::name);
  assert(mode != kModes.end());
  return *mode;
}

std::vector<std::string_view> dealing_options(std::initializer_list<std::string_view> others) {
  std::vector<std::string_view> names;
  for (const std::span<const Option> table : {rule_options(), std::span<const Option>(kModes)}) {
    for (const Option& option : table) {
      if (option.shapes_dealt_hand) names.push_back(option.name);
    }
  }
  names.insert(names.end(), others);
  return names;
}

std::optional<Language> language_named(std::string_view name) {
  const std::string code = lower_case(name.substr(0, name.find_first_of("_-.")));
  const auto known = std::ranges::find(kLanguageNames, code);
  if (known == kLanguageNames.end()) return std::nullopt;
  return static_cast<Language>(known - kLanguageNames.begin());
}

}  // namespace make24
