#include "repl/coach.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "eval/evaluate.hpp"
#include "grammar/parse.hpp"
#include "repl/terminal.hpp"

namespace make24 {
namespace {

/// On one thread, so that a count is the same on every machine.
constexpr std::uint64_t kCountingEffort = 10'000'000;
constexpr int kLastStage = 3;

/// `solution` with each card replaced by its position in `cards`.
Tree plan_of(const Tree& solution, const Hand& cards) {
  std::vector<std::optional<Card>> unused(cards.begin(), cards.end());
  Tree plan;
  for (const Node& node : solution.nodes()) {
    if (node.is_number()) {
      const auto card = std::ranges::find(unused, std::optional(node.number));
      plan.push_integer(card - unused.begin());
      card->reset();
    } else {
      plan.push_operation(node.op);
    }
  }
  return plan;
}

/// In postfix order, the first operation follows its two numbers.
Step first_step(const Tree& plan, const std::vector<Rational>& values) {
  Tree::Index at = 0;
  while (plan[at].is_number()) ++at;
  const Rational& left = values[plan[plan.left(at)].number];
  const Rational& right = values[plan[Tree::right(at)].number];
  return {left, plan[at].op, right, apply(plan[at].op, left, right).value_or(0)};
}

}  // namespace

std::string restyle(const std::string& solution, PrintOptions options) {
  return print(parse_expression(solution).value, options);
}

const Coach::Known& Coach::known(const Board& board, Limits limits) {
  if (known_) return *known_;
  limits.threads = 1;
  limits.effort = kCountingEffort;
  Solutions result = solve(board.puzzle(), board.rules(), {.distinct = distinct_}, limits);
  Known& known = known_.emplace(Known{{}, result.complete});
  for (std::string& text : result.list) {
    std::string key = solution_key(parse_expression(text).value, distinct_);
    known.solutions.push_back({std::move(key), std::move(text)});
  }
  return known;
}

FoundSoFar Coach::record(const Board& board, const Tree& answer, Limits limits) {
  route_.reset();
  PrintOptions on_one_line = print_options_;
  if (on_one_line.style == Style::tree) on_one_line.style = Style::plain;
  const auto [entry, is_new] =
      found_.emplace(solution_key(answer, distinct_), print(answer, on_one_line));
  const Known& all = known(board, std::move(limits));
  FoundSoFar tally{.found = found_.size(), .complete = all.complete};
  if (!is_new) tally.same_as = entry->second;
  for (const auto& solution : all.solutions) tally.remaining += 1 - found_.count(solution.key);
  return tally;
}

Reach Coach::find_route(const Board& board, const Limits& limits) {
  if (!board.begun()) {
    const Known& all = known(board, limits);
    auto next = std::ranges::find_if(
        all.solutions, [&](const auto& solution) { return !found_.contains(solution.key); });
    if (next == all.solutions.end()) next = all.solutions.begin();
    if (!all.solutions.empty())
      return {true, plan_of(parse_expression(next->text).value, board.puzzle().cards)};
    if (all.complete) return {false, {}};
  }
  return reach(board.values(), board.puzzle().target, board.rules(), limits);
}

Reply Coach::hint(const Board& board, const Limits& limits, Tree& shown) {
  Reply reply{.kind = Reply::Kind::hint, .solvable = true};
  const std::vector<Rational> values = board.values();
  const std::string target = brief(board.puzzle().target);
  if (!route_ || route_->from != values) {
    route_.reset();
    Reach found = find_route(board, limits);
    reply.solvable = found.reachable;
    if (found.reachable == true) route_ = Route{values, std::move(found.plan)};
  }
  if (route_) {
    if (board.begun() && route_->stage == 0) reply.message = target + " can still be reached; ";
    tell(*route_, board, reply, shown);
  } else if (!reply.solvable) {
    reply.message = "undecided: the search was stopped before it found a way";
  } else if (board.begun()) {
    reply.message = fmt::format("{} cannot be reached from {}", target, print_values(values));
    reply.advice = "'undo' takes the last step back";
  } else {
    reply.message = "there is no solution";
  }
  return reply;
}

void Coach::tell(Route& route, const Board& board, Reply& reply, Tree& shown) const {
  const Node& last = route.plan[route.plan.root()];
  reply.stage = route.stage = last.is_number() ? kLastStage : std::min(route.stage + 1, kLastStage);
  if (route.stage == 1) {
    reply.message +=
        fmt::format("the last operation is {} ({})", traits(last.op).name, traits(last.op).plain);
    reply.advice = "another 'hint' gives a step";
  } else if (route.stage == 2) {
    reply.message += fmt::format("{} {}", board.begun() ? "go on with" : "start with",
                                 print_step(first_step(route.plan, route.from)));
    reply.advice = "another 'hint' gives the answer";
  } else {
    shown = substitute(route.plan, board.expressions());
    reply.message += "an answer is";
    if (print_options_.style == Style::tree) {
      reply.lines = {print(shown, print_options_)};
    } else {
      reply.message += ' ' + print(shown, print_options_);
    }
  }
}

Reply Coach::list(const Board& board, std::size_t most, const Limits& limits, Tree& shown) const {
  const Solutions result =
      solve(board.puzzle(), board.rules(), {.distinct = distinct_, .limit = most}, limits);
  Reply reply{
      .kind = Reply::Kind::solutions, .solvable = result.solvable, .complete = result.complete};
  for (const std::string& text : result.list) reply.lines.push_back(restyle(text, print_options_));
  if (result.list.empty()) {
    reply.message = result.solvable ? "there is no solution"
                                    : fmt::format("undecided: {}", describe(result.stop));
    return reply;
  }
  shown = parse_expression(result.list.front()).value;
  reply.message = counted(result.list.size(), "solution");
  if (result.stop != Stop::none) {
    reply.message += fmt::format(" so far: {}", describe(result.stop));
  } else if (!result.complete) {
    reply.message = "the first " + reply.message;
    reply.advice = fmt::format("'solve {}' lists more", 5 * most);
  }
  return reply;
}

}  // namespace make24
