#include "repl/session.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "api/wording/explain.hpp"
#include "api/wording/explain_play.hpp"
#include "api/wording/solution_text.hpp"
#include "eval/evaluate.hpp"
#include "eval/rules/puzzle_text.hpp"
#include "grammar/parse.hpp"
#include "repl/board_replies.hpp"
#include "repl/command_line.hpp"
#include "repl/dealing.hpp"
#include "repl/solver_replies.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"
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
  if (cards.size() < line.size()) return true;
  // `10 -4` is a subtraction.
  return hand.value.size() > 1 && (is_whole(hand.value) || parse_equation(line).error);
}

/// A number that is typed at the prompt may be a hand only if it is as long as one.
bool may_be_hand(std::string_view text, const Game& game) {
  return text.size() >= game.size && may_be_run_together(text);
}

/// With no hand, only the rules that widen the language apply.
Rules calculator_rules(const Rules& rules) {
  return {.faces = rules.faces, .extras = rules.extras};
}

/// `2025`, in a game of digits.
bool is_hand_of_digits(std::string_view line, const Game& game) {
  return game.of_digits && line.size() == game.size && std::ranges::all_of(line, is_digit);
}

std::size_t read_list_size(std::string_view operand) {
  try {
    return OptionValue{"limit", operand}.size(1, kMostSolutionsListed);
  } catch (const InputError&) {
    throw InputError(PromptError::bad_list_size, operand, kMostSolutionsListed);
  }
}

}  // namespace

Session::Session(Request request, Limits limits, bool attended)
    : request_(std::move(request)), limits_(std::move(limits)), attended_(attended) {}

std::span<const Session::Command> Session::commands() {
  static constexpr auto kCommands = std::to_array<Command>({
      {"deal", Help::type_deal, Help::deal, &Session::deal},
      {"cards", Help::type_cards, Help::cards, &Session::cards},
      {"target", Help::type_target, Help::target, &Session::target},
      {"rules", Help::type_rules, Help::rules, &Session::rules},
      {"hint", {}, Help::hint, &Session::hint},
      {"solve", Help::type_solve, Help::solve, &Session::solve},
      {"undo", Help::type_undo, Help::undo, &Session::undo},
      {"steps", Help::type_steps, Help::steps, &Session::steps},
      {"tree", Help::type_tree, Help::tree, &Session::tree},
      {"free", {}, Help::free, &Session::free},
      {"help", {}, Help::help, &Session::help},
      {"quit", {}, Help::quit, &Session::quit},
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
  if (before.name == "rules") return words_starting(word, rule_words(before.operand));
  return {};
}

Reply Session::open(const std::optional<std::string>& hand) {
  if (hand && trim(*hand).empty()) throw InputError(describe({ErrorKind::empty_hand, {}}, ""));
  // The flag `target` may disagree with the hand's own.
  if (hand) std::ignore = request_.read_hand(*hand);
  Reply reply = stamped(hand ? cards(*hand) : deal({}));
  reply.advice = Advice::opening;
  return reply;
}

Reply Session::respond(std::string_view line) {
  try {
    return stamped(interpret(line));
  } catch (const InputError& error) {
    return stamped(error_reply(error.message()));
  }
}

Message Session::label() const { return play_ ? label_of(play_->board) : as_written(""); }

Reply Session::stamped(Reply reply) {
  if (play_) stamp(reply, play_->board);
  reply.notes = std::exchange(request_.notes, {});
  return reply;
}

Reply Session::interpret(std::string_view line) {
  if (std::optional<Reply> refusal = refuse_if_too_long(line)) return std::move(*refusal);
  line = trim(line);
  if (line.empty()) return cards({});
  const CommandLine typed(line);
  for (const Command& command : commands()) {
    if (command.name != typed.name) continue;
    if (!command.usage && command.name != "help") typed.require_no_operand();
    return (this->*command.run)(typed.operand);
  }
  if (is_hand(line) || (is_hand_of_digits(line, request_.game) &&
                        !(play_ && play_->board.puzzle().target.to_string() == line)))
    return cards(line);
  Reply reply = typed.marked ? Reply{} : attempt(line);
  if (line == "q") reply.advice = Advice::queen;
  return refuse_if_mistyped(line, reply, command_names()).value_or(std::move(reply));
}

Reply Session::attempt(std::string_view line) {
  if (!play_) {
    Judgement value = calculate(line, calculator_rules(request_.game.rules));
    if (!value.tree.empty()) last_ = value.tree;
    return {.kind = Kind::value, .judgement = std::move(value)};
  }
  Board& board = play_->board;
  const Turn turn = board.play(line, {.bare_first_step = attended_, .hook = limits_.hook});
  const Judgement& judgement = turn.judgement;
  if (!judgement.tree.empty()) last_ = judgement.tree;
  if (judgement.verdict == Verdict::wrong_cards && may_be_hand(line, request_.game)) {
    request_.notes.emplace_back(PromptRemark::one_card, line);
  }
  Reply reply = reply_to(turn);
  if (!turn.wins()) return reply;
  board.restart();
  if (!judgement.tree.empty()) reply.tally = play_->coach.record(board, judgement, limits_);
  if (!reply.tally || reply.tally->remaining == 0) reply.advice = Advice::deal_again;
  return reply;
}

Session::Play& Session::play() {
  if (!play_) throw InputError(PromptError::no_hand);
  return *play_;
}

Reply Session::start(Puzzle puzzle) {
  play_.emplace(Play{{std::move(puzzle), request_.game.rules}, Coach(request_.solving.distinct)});
  return cards({});
}

Reply Session::help(std::string_view /*operand*/) {
  Reply reply{.kind = Kind::help,
              .message = Help::heading,
              .advice = Advice::keys,
              .entries = {{as_written("8/(3-8/3)"), Help::answer},
                          {Help::type_no_solution, Help::no_solution},
                          {as_written("10 - 4 = 6"), Help::step},
                          {as_written("3 3 8 8"), Help::hand}}};
  for (const Command& command : commands()) {
    reply.entries.push_back(
        {command.usage ? Message(*command.usage) : as_written(command.name), command.purpose});
  }
  return reply;
}

Reply Session::deal(std::string_view operand) {
  DealOptions wanted = request_.dealing;
  wanted.rate = false;
  if (!operand.empty()) {
    wanted.level = OptionValue{"level", lower_case(operand)}.choice<Level>(kLevelNames);
  }
  wanted.seed += deals_++;
  return start(std::move(deal_all(request_.game, wanted, limits_).front().puzzle));
}

Reply Session::cards(std::string_view operand) {
  if (operand.empty()) {
    if (!play_) return free({});
    const Board& board = play_->board;
    if (board.begun()) return {.kind = Kind::hand};
    return {.kind = Kind::hand, .message = explain_goal(board.puzzle().target, board.rules())};
  }
  Game& game = request_.game;
  Rational goal = play_ ? play_->board.puzzle().target : game.target;
  if (!play_ && game.targets) goal = game.targets->at(request_.dealing.seed % game.targets->size());
  GivenHand hand = read_given_hand(game, operand);
  if (lacks_target(hand, game)) hand.target = std::move(goal);
  Puzzle puzzle = puzzle_of(std::move(hand), game);
  if (!game.targets) game.target = puzzle.target;
  return start(std::move(puzzle));
}

Reply Session::target(std::string_view operand) {
  if (!operand.empty()) return change_rule({option_named("target"), std::string(operand)});
  const Rational& value = play_ ? play_->board.puzzle().target : request_.game.target;
  return {.kind = Kind::note, .message = Message(PromptRemark::target, value.to_string())};
}

Reply Session::rules(std::string_view operand) {
  if (!operand.empty()) return change_rule(read_rule_change(operand, request_));
  Reply reply{.kind = Kind::rules, .message = PromptRemark::rules, .advice = Advice::change_rules};
  for (const Option& rule : rule_options()) {
    const std::string value = rule.get(request_);
    if (!value.empty()) reply.entries.push_back({as_written(rule.name), as_written(value)});
  }
  return reply;
}

Reply Session::change_rule(const RuleChange& change) {
  Request changed = request_;
  change.rule.set(changed, {change.rule.name, change.value});
  request_ = std::move(changed);
  const std::string now = change.rule.get(request_);
  const Message said(PromptRemark::rule_changed, change.rule.name,
                     now.empty() ? change.value : now);
  Reply reply{.kind = Kind::rules, .message = said, .entries = rules({}).entries, .changed = true};
  if (!play_) return reply;

  const Game& game = request_.game;
  Puzzle puzzle = play_->board.puzzle();
  if (!game.targets) puzzle.target = game.target;
  const bool same_play = puzzle == play_->board.puzzle() && game.rules == play_->board.rules();
  if (same_play || now.empty()) reply.advice = Advice::deal_by_rules;
  if (same_play) return reply;
  reply.message =
      Message(PromptRemark::one_after_another, said, explain_goal(puzzle.target, game.rules));
  start(std::move(puzzle));
  return reply;
}

Reply Session::hint(std::string_view /*operand*/) {
  return give_hint(play().coach, play().board, request_.printing, limits_, last_);
}

Reply Session::solve(std::string_view operand) {
  // `solve 3 3 8 8` is typed by anyone who knows the command line.
  const bool names_hand =
      !operand.empty() && (is_hand(operand) || is_hand_of_digits(operand, request_.game));
  const std::size_t most =
      operand.empty() || names_hand ? kSolutionsListed : read_list_size(operand);
  if (names_hand) cards(operand);
  if (!names_hand && may_be_hand(operand, request_.game))
    throw InputError(PromptError::count_or_hand, operand);
  return list_solutions(play().board, most, request_, limits_, last_);
}

Reply Session::undo(std::string_view operand) { return undo_on(play().board, operand); }

Reply Session::explain(std::string_view operand, Kind kind) {
  if (!operand.empty()) {
    Judgement given = calculate(operand, calculator_rules(request_.game.rules));
    if (given.tree.empty()) return {.kind = Kind::value, .judgement = std::move(given)};
    last_ = std::move(given.tree);
  }
  if (last_.empty()) throw InputError(PromptError::no_expression);
  const std::string expression = print_as_grouped(last_, on_one_line(request_.printing));
  Reply reply{.kind = kind, .message = as_written(expression)};
  if (kind == Kind::tree) {
    reply.lines = {print(last_, {.style = Style::tree, .ascii = request_.printing.ascii})};
    return reply;
  }
  reply.lines = print_steps(last_, request_.printing.style);
  if (const std::optional<EvaluationError> error = evaluate(last_).error) {
    Judgement failed{.tree = last_};
    reject_arithmetic(failed, {.error = error}, {});
    reply.message = error->kind == ArithmeticError::division_by_zero
                        ? Message(PromptRemark::divides_by_zero, expression)
                        : make24::explain(failed);
  }
  return reply;
}

Reply Session::free(std::string_view /*operand*/) {
  play_.reset();
  return {
      .kind = Kind::hand, .message = PromptRemark::calculator, .advice = Advice::deal_to_return};
}

Reply Session::quit(std::string_view /*operand*/) {
  return {.kind = Kind::quit, .message = PromptRemark::bye};
}

}  // namespace make24
