#include <cmath>
#include <make24/make24.hpp>
#include <stdexcept>

#include "api/expression.hpp"
#include "api/request.hpp"
#include "api/wording/judgement_fields.hpp"
#include "api/wording/say.hpp"
#include "api/wording/search_remarks.hpp"
#include "api/wording/solution_text.hpp"
#include "eval/rules/puzzle_text.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

/// Runs `work` on the request, and gives callers the standard exception that the header promises.
template <typename Work>
auto serve(Task task, const Options& options, Work work) {
  const NamedOptions named(options.begin(), options.end());
  try {
    return work(read_request(task, named));
  } catch (const InputError& error) {
    throw std::invalid_argument(say(error.message(), {language_in(named), OptionSpelling::bare}));
  }
}

Puzzle puzzle_of(const Cards& cards, const Game& game) {
  Puzzle puzzle = read_cards_of(game, cards.text(), game.target);
  if (before_arrow(cards.text()) == cards.text()) game.take_target_card(puzzle);
  return puzzle;
}

struct Found {
  Solutions solutions;
  std::vector<long long> missing;
};

/// The hand is solvable if it makes every target.
Found solve_each(const Hand& cards, const Request& request) {
  if (!request.game.targets) throw InputError(SearchRemark::missing_needs_targets);
  const TargetRange targets = *request.game.targets;
  SolveOptions options = request.solving;
  options.first = options.first || !options.limit;
  Found all;
  bool decided = true;
  const auto add_missing = [&](std::int64_t target) {
    all.missing.push_back(target);
    return Flow::go_on;
  };
  const auto add = [&](const Puzzle& puzzle, const Solutions& found) {
    all.solutions.trees.insert(all.solutions.trees.end(), found.trees.begin(), found.trees.end());
    decided = decided && found.solvable.has_value();
    if (found.solvable.value_or(true)) return Flow::go_on;
    return add_missing(puzzle.target.to_integer().value());
  };
  const Rules& rules = request.game.rules;
  const Stop stop = request.only_missing
                        ? find_missing(cards, targets, rules, request.limits(), add_missing)
                        : solve_targets(cards, targets, rules, options, request.limits(), add);
  decided = decided && stop == Stop::none;
  if (decided || !all.missing.empty()) all.solutions.solvable = all.missing.empty();
  all.solutions.complete = decided && request.only_missing;
  return all;
}

}  // namespace

struct CheckResult::Data {
  Judgement judgement;
  Voice voice;

  [[nodiscard]] std::optional<std::string> field(std::string_view name) const {
    return judgement_field(name).of(judgement, voice);
  }
};

CheckResult::CheckResult(const Data* owned) : data_(owned) {}
bool CheckResult::correct() const { return data_->judgement.correct(); }
std::string CheckResult::verdict() const { return data_->field("verdict").value_or(""); }
std::string CheckResult::message() const { return data_->field("message").value_or(""); }
std::string CheckResult::answer() const { return data_->field("answer").value_or(""); }
std::optional<std::string> CheckResult::minimal() const { return data_->field("minimal"); }
std::optional<std::string> CheckResult::value() const { return data_->field("value"); }

struct SolveResult::Data {
  Solutions found;
  std::vector<long long> missing;
};

SolveResult::SolveResult(const Data* owned) : data_(owned) {}
std::vector<std::string> SolveResult::solutions() const {
  return print_solutions(data_->found.trees);
}
bool SolveResult::solvable() const { return data_->found.solvable == true; }
bool SolveResult::unsolvable() const { return data_->found.solvable == false; }
bool SolveResult::complete() const { return data_->found.complete; }
std::optional<std::string> SolveResult::closest() const {
  const std::optional<Closest>& nearest = data_->found.closest;
  return nearest ? std::optional(print_as_grouped(nearest->tree)) : std::nullopt;
}

std::vector<long long> SolveResult::missing() const { return data_->missing; }

std::optional<double> SolveResult::difficulty() const {
  const std::optional<double>& exact = data_->found.difficulty;
  return exact ? std::optional(std::round(*exact * 100) / 100) : std::nullopt;
}

CheckResult check(std::string_view answer, const Cards& cards, const Options& options) {
  return CheckResult(serve(Task::check, options, [&](const Request& request) {
    const Puzzle puzzle = puzzle_of(cards, request.game);
    return new CheckResult::Data{judge(answer, puzzle, request.game.rules, request.judging),
                                 {request.voice.language, OptionSpelling::bare}};
  }));
}

SolveResult solve(const Cards& cards, const Options& options) {
  Found found = serve(Task::solve, options, [&](const Request& request) {
    const Puzzle puzzle = puzzle_of(cards, request.game);
    const bool has_target = before_arrow(cards.text()) != cards.text();
    if (has_target && request.only_missing) throw InputError(SearchRemark::missing_needs_targets);
    if (!has_target &&
        (options.contains("targets") || request.game.every_target || request.only_missing))
      return solve_each(puzzle.cards, request);
    return Found{solve(puzzle, request.game.rules, request.solving, request.limits())};
  });
  return SolveResult(new SolveResult::Data{std::move(found.solutions), std::move(found.missing)});
}

std::string evaluate(std::string_view expression) { return evaluate(expression, {}); }

std::string evaluate(std::string_view expression, const Options& options) {
  return serve(Task::print, options,
               [&](const Request& request) { return exact_value(expression, request.game.rules); });
}

std::string minimal(std::string_view expression, const Options& options) {
  return serve(Task::print, options, [&](const Request& request) {
    return minimal_form(expression, request.printing, request.game.rules);
  });
}

std::string version() { return MAKE24_VERSION; }

}  // namespace make24
