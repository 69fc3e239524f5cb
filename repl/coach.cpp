#include "repl/coach.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "eval/evaluate.hpp"
#include "grammar/parse.hpp"
#include "report/say.hpp"
#include "report/solution_text.hpp"
#include "solver/selections.hpp"
#include "terminal/terminal.hpp"

namespace make24 {
namespace {

/// On one thread, so that a count is the same on every machine.
constexpr std::uint64_t kCountingEffort = 10'000'000;
constexpr int kLastStage = 3;

/// In postfix order, the first operation follows its two numbers.
Step first_step(const Tree& plan, const std::vector<Rational>& values) {
  Tree::Index at = 0;
  while (plan[at].is_leaf()) ++at;
  const Rational& left = values[plan[plan.left(at)].payload];
  const Rational& right = values[plan[Tree::right(at)].payload];
  return {left, plan[at].op, right, *apply(plan[at].op, left, right)};
}

}  // namespace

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

Reach Coach::find_plan(const Board& board, const std::vector<Rational>& values,
                       const Limits& limits) {
  if (!board.begun()) {
    const Known& all = known(board, limits);
    auto next = std::ranges::find_if(
        all.solutions, [&](const auto& solution) { return !found_.contains(solution.key); });
    if (next == all.solutions.end()) next = all.solutions.begin();
    if (!all.solutions.empty()) {
      return {true, plan_of(parse_expression(next->text).value, values, std::identity{})};
    }
    if (all.complete) return {false, {}};
  }
  return reach(values, board.puzzle().target, board.rules(), limits);
}

std::optional<bool> Coach::find_route(const Board& board, const Limits& limits) {
  route_.reset();
  for (const std::vector<Position::Entry>& arrangement : board.table().arrangements()) {
    Route route{board.label()};
    for (const Position::Entry& entry : arrangement) {
      route.from.push_back(entry.value);
      route.made_by.push_back(entry.tree);
    }
    Reach found = find_plan(board, route.from, limits);
    route.plan = std::move(found.plan);
    if (found.reachable == true) route_ = std::move(route);
    if (found.reachable != false) return found.reachable;
  }
  return false;
}

Reply Coach::hint(const Board& board, const Limits& limits, Tree& shown) {
  Reply reply{.kind = Reply::Kind::hint, .solvable = true};
  const std::string target = brief(board.puzzle().target);
  if (!route_ || route_->table != board.label()) reply.solvable = find_route(board, limits);
  if (route_) {
    if (board.begun() && route_->stage == 0) reply.message = target + " can still be reached; ";
    tell(*route_, board, reply, shown);
  } else if (!reply.solvable) {
    reply.message = "undecided: the search was stopped before it found a way";
  } else if (board.begun()) {
    reply.message = fmt::format("{} cannot be reached from {}", target, board.table().to_string());
    reply.advice = "'undo' takes the last step back";
  } else {
    reply.message = "there is no solution";
  }
  return reply;
}

void Coach::tell(Route& route, const Board& board, Reply& reply, Tree& shown) const {
  const Node& last = route.plan[route.plan.root()];
  reply.stage = route.stage = last.is_leaf() ? kLastStage : std::min(route.stage + 1, kLastStage);
  if (route.stage == 1) {
    reply.message +=
        fmt::format("the last operation is {} ({})", say(last.op), traits(last.op).plain);
    reply.advice = "another 'hint' gives a step";
  } else if (route.stage == 2) {
    reply.message += fmt::format("{} {}", board.begun() ? "go on with" : "start with",
                                 print_step(first_step(route.plan, route.from)));
    reply.advice = "another 'hint' gives the answer";
  } else {
    shown = substitute(route.plan, route.made_by);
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
    reply.message =
        result.solvable ? "there is no solution" : fmt::format("undecided: {}", say(result.stop));
    return reply;
  }
  shown = parse_expression(result.list.front()).value;
  reply.message = counted(result.list.size(), "solution");
  if (result.stop != Stop::none) {
    reply.message += fmt::format(" so far: {}", say(result.stop));
  } else if (!result.complete) {
    reply.message = "the first " + reply.message;
    reply.advice = fmt::format("'solve {}' lists more", 5 * most);
  }
  return reply;
}

}  // namespace make24
