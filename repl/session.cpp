#include "repl/session.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "eval/evaluate.hpp"
#include "grammar/parse.hpp"
#include "repl/command_line.hpp"
#include "repl/dealing.hpp"
#include "report/say.hpp"
#include "report/solution_text.hpp"
#include "rules/game.hpp"
#include "rules/puzzle_text.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"
#include "support/text/printable.hpp"
#include "verify/judge_equation.hpp"

namespace make24 {
namespace {

using Kind = Reply::Kind;

constexpr std::size_t kSolutionsListed = 20;
constexpr std::size_t kMostSolutionsListed = 1'000'000;

/// A lone number is more likely an answer than a hand, unless a target follows it.
bool is_hand(std::string_view line) {
  const std::string_view cards = before_arrow(line);
  const Parsed<Hand> hand = parse_hand(cards);
  if (hand.error) return hand.error->kind == ErrorKind::too_many_cards;
  return hand.value.size() > 1 || cards.size() < line.size();
}

/// The rules by name, and then the presets, which may be named on their own.
std::vector<std::string_view> rule_words() {
  const std::span<const Setting> settings = game_settings();
  std::vector<std::string_view> words;
  for (const Setting& setting : settings.subspan(1)) words.push_back(setting.name);
  words.insert(words.end(), settings[0].choices.begin(), settings[0].choices.end());
  return words;
}

}  // namespace

std::span<const Session::Command> Session::commands() {
  static constexpr auto kCommands = std::to_array<Command>({
      {"deal", "[LEVEL]", "a new hand", &Session::deal},
      {"cards", "[HAND]", "show or set the hand", &Session::cards},
      {"target", "[N]", "show or set the target", &Session::target},
      {"rules", "[RULE]", "show or change rules", &Session::rules},
      {"hint", "", "the next of three hints", &Session::hint},
      {"solve", "[N]", "list the solutions", &Session::solve},
      {"undo", "[all]", "take back a step", &Session::undo},
      {"steps", "[EXPR]", "show the working", &Session::steps},
      {"tree", "[EXPR]", "draw the syntax tree", &Session::tree},
      {"free", "", "an exact calculator", &Session::free},
      {"help", "", "this list", &Session::help},
      {"quit", "", "leave, as Ctrl-D does", &Session::quit},
  });
  return kCommands;
}

std::vector<std::string_view> Session::command_names() {
  std::vector<std::string_view> names;
  for (const Command& command : commands()) names.push_back(command.name);
  return names;
}

std::vector<std::string> Session::complete(std::string_view line) {
  const std::string_view word = line.substr(line.find_last_of(" :") + 1);
  const CommandLine before(line.substr(0, line.size() - word.size()));
  if (before.name.empty() && before.operand.empty()) return words_starting(word, command_names());
  if (before.name == "deal" && before.operand.empty()) return words_starting(word, kLevelNames);
  if (before.name != "rules") return {};
  if (before.operand.empty()) return words_starting(word, rule_words());
  for (const Setting& setting : game_settings()) {
    if (setting.name == before.operand) return words_starting(word, setting.choices);
  }
  return {};
}

Reply Session::open(const std::optional<std::string>& hand) {
  if (hand && trim(*hand).empty()) throw InputError(describe({ErrorKind::empty_hand, {}}, ""));
  Reply reply = stamped(hand ? cards(*hand) : deal({}));
  reply.advice = "type an answer, or hint, deal or help";
  return reply;
}

Reply Session::respond(std::string_view line) {
  try {
    return stamped(interpret(line));
  } catch (const InputError& error) {
    return stamped(error_reply(say(error.message())));
  }
}

Reply Session::stamped(Reply reply) const {
  if (play_) play_->board.stamp(reply);
  return reply;
}

Reply Session::interpret(std::string_view line) {
  if (std::optional<Reply> refusal = refuse_if_too_long(line)) return std::move(*refusal);
  line = trim(line);
  if (line.empty()) return cards({});
  const CommandLine typed(line);
  for (const Command& command : commands()) {
    if (command.name != typed.name) continue;
    if (command.operand.empty() && !typed.operand.empty() && command.name != "help") {
      throw InputError(
          fmt::format("{} takes nothing after it, not {}", command.name, quote(typed.operand)));
    }
    return (this->*command.run)(typed.operand);
  }
  if (is_hand(line)) return cards(line);
  Reply reply = typed.marked ? Reply{} : attempt(line);
  if (line == "q") reply.advice = "Q is a queen; 'quit' or Ctrl-D leaves";
  return refuse_if_mistyped(line, reply, command_names()).value_or(std::move(reply));
}

Reply Session::attempt(std::string_view line) {
  Reply reply = play_ ? play_->board.play(line, options_.limits.hook)
                      : Reply{.kind = Kind::value, .judgement = calculate(line)};
  if (!reply.judgement) return reply;
  const Judgement& judgement = *reply.judgement;
  if (!judgement.tree.empty()) last_ = judgement.tree;
  if (!play_ || reply.kind != Kind::answer || !judgement.correct()) return reply;
  if (!judgement.tree.empty()) {
    reply.tally = play_->coach.record(play_->board, judgement.tree, options_.limits);
  }
  if (!reply.tally || reply.tally->remaining == 0) reply.advice = "'deal' gives a new hand";
  return reply;
}

Session::Play& Session::play() {
  if (!play_) throw InputError("there is no hand; 'deal' gives one");
  return *play_;
}

Reply Session::start(Puzzle puzzle) {
  play_.emplace(
      Play{{std::move(puzzle), options_.game.rules}, {options_.distinct, options_.print}});
  return cards({});
}

Reply Session::help(std::string_view /*operand*/) {
  Reply reply{.kind = Kind::help,
              .message = "what you can type",
              .advice = "Tab completes; Up recalls a line",
              .entries = {{"8/(3-8/3)", "an answer"},
                          {"no solution", "an answer too"},
                          {"10 - 4 = 6", "one step at a time"},
                          {"3 3 8 8", "a hand of your own"}}};
  for (const Command& command : commands()) {
    reply.entries.push_back({std::string(trim(fmt::format("{} {}", command.name, command.operand))),
                             std::string(command.purpose)});
  }
  return reply;
}

Reply Session::deal(std::string_view operand) {
  DealOptions wanted{.seed = options_.seed + deals_, .level = options_.level, .rate = false};
  if (!operand.empty()) {
    wanted.level = static_cast<Level>(read_choice("the level", lower_case(operand), kLevelNames));
  }
  ++deals_;
  return start(std::move(deal_all(options_.game, wanted, options_.limits).front().puzzle));
}

Reply Session::cards(std::string_view operand) {
  if (operand.empty()) {
    if (!play_) return free({});
    return {.kind = Kind::hand, .message = play_->board.begun() ? "" : play_->board.goal()};
  }
  Game& game = options_.game;
  Rational goal = play_ ? play_->board.puzzle().target : game.target;
  if (!play_ && game.targets) goal = game.targets->first + options_.seed % game.targets->size();
  Puzzle puzzle = read_puzzle(operand, goal);
  if (!game.targets) game.target = puzzle.target;
  return start(std::move(puzzle));
}

Reply Session::target(std::string_view operand) {
  if (!operand.empty()) return change_rule(find_setting("target"), operand);
  const Rational& value = play_ ? play_->board.puzzle().target : options_.game.target;
  return {.kind = Kind::note, .message = "the target is " + value.to_string()};
}

Reply Session::rules(std::string_view operand) {
  if (operand.empty()) {
    Reply reply{.kind = Kind::rules,
                .message = "the rules in force",
                .advice = "change one as in 'rules use some', or all with 'rules countdown'"};
    for (const Setting& setting : game_settings()) {
      std::string value = setting.get(options_.game);
      if (!value.empty()) reply.entries.push_back({std::string(setting.name), std::move(value)});
    }
    return reply;
  }
  // As flags are written, too: `--use=some`.
  if (operand.starts_with("--")) operand.remove_prefix(2);
  const std::string name = lower_case(operand.substr(0, operand.find_first_of(" \t=")));
  std::string_view value = trim(operand.substr(name.size()));
  if (value.starts_with('=')) value = trim(value.substr(1));

  const Setting& preset = game_settings().front();
  if (value.empty() && std::ranges::count(preset.choices, name) > 0)
    return change_rule(preset, name);
  const std::vector<std::string_view> words = rule_words();
  if (const std::string_view meant = nearest_choice(name, words); !meant.empty() && meant != name) {
    throw InputError(fmt::format("{} is not a rule; did you mean '{}'?", quote(name), meant));
  }
  const Setting& setting = find_setting(name);
  if (value.empty() && !setting.value_name.empty()) {
    throw InputError(fmt::format("'rules {}' needs a value. {}", name, setting.help));
  }
  return change_rule(setting, value.empty() ? "on" : value);
}

Reply Session::change_rule(const Setting& setting, std::string_view value) {
  Game game = options_.game;
  setting.set(game, value);
  options_.game = std::move(game);
  const std::string now = setting.get(options_.game);
  Reply reply = rules({});
  reply.message = fmt::format("{}: {}", setting.name, now.empty() ? value : now);
  reply.advice.clear();
  reply.changed = true;
  if (!play_) return reply;

  Puzzle puzzle = play_->board.puzzle();
  if (!options_.game.targets) puzzle.target = options_.game.target;
  const bool same_play =
      puzzle == play_->board.puzzle() && options_.game.rules == play_->board.rules();
  if (!same_play) reply.message += "; " + start(std::move(puzzle)).message;
  if (same_play || now.empty()) reply.advice = "'deal' gives a hand by these rules";
  return reply;
}

Reply Session::hint(std::string_view /*operand*/) {
  return play().coach.hint(play().board, options_.limits, last_);
}

Reply Session::solve(std::string_view operand) {
  // `solve 3 3 8 8` is typed by anyone who knows the command line.
  const bool names_hand = !operand.empty() && is_hand(operand);
  const std::size_t most = operand.empty() || names_hand
                               ? kSolutionsListed
                               : read_count("the number to list", operand, 1, kMostSolutionsListed);
  if (names_hand) cards(operand);
  return play().coach.list(play().board, most, options_.limits, last_);
}

Reply Session::undo(std::string_view operand) { return play().board.undo(operand); }

Reply Session::explain(std::string_view operand, Kind kind) {
  if (!operand.empty()) {
    Judgement given = calculate(operand);
    if (given.tree.empty()) return {.kind = Kind::value, .judgement = std::move(given)};
    last_ = std::move(given.tree);
  }
  if (last_.empty()) throw InputError("there is no expression yet; type one first");
  Reply reply{.kind = kind, .message = print(last_, {.keep_tree = true})};
  if (kind == Kind::tree) {
    reply.lines = {print(last_, {.style = Style::tree, .ascii = options_.print.ascii})};
    return reply;
  }
  reply.lines = print_steps(last_);
  if (!evaluate(last_).value) reply.message += " divides by zero";
  return reply;
}

Reply Session::free(std::string_view /*operand*/) {
  play_.reset();
  return {.kind = Kind::hand,
          .message = "no hand: each line gets its minimal form and exact value",
          .advice = "'deal' goes back to the game"};
}

Reply Session::quit(std::string_view /*operand*/) { return {.kind = Kind::quit, .message = "bye"}; }

}  // namespace make24
