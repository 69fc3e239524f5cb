#include <make24/make24.hpp>
#include <stdexcept>

#include "api/expression.hpp"
#include "api/request.hpp"
#include "report/judgement_fields.hpp"
#include "report/say.hpp"
#include "report/solution_text.hpp"
#include "rules/puzzle_text.hpp"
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

/// One solution for each target that has one. The hand is solvable if it makes them all.
Solutions solve_each(const Hand& cards, const Request& request) {
  SolveOptions one = request.solving;
  one.first = true;
  Solutions all{.solvable = true};
  all.stop =
      solve_targets(cards, request.game.targets.value(), request.game.rules, one, request.limits(),
                    [&](const Puzzle&, const Solutions& found) {
                      all.trees.insert(all.trees.end(), found.trees.begin(), found.trees.end());
                      if (all.solvable != false && found.solvable != true)
                        all.solvable = found.solvable;
                      return Flow::go_on;
                    });
  if (all.stop != Stop::none && all.solvable == true) all.solvable.reset();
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

CheckResult check(std::string_view answer, const Cards& cards, const Options& options) {
  return CheckResult(serve(Task::check, options, [&](const Request& request) {
    const Puzzle puzzle = puzzle_of(cards, request.game);
    return new CheckResult::Data{judge(answer, puzzle, request.game.rules, request.judging),
                                 {request.voice.language, OptionSpelling::bare}};
  }));
}

SolveResult solve(const Cards& cards, const Options& options) {
  Solutions found = serve(Task::solve, options, [&](const Request& request) {
    const Puzzle puzzle = puzzle_of(cards, request.game);
    if ((options.contains("targets") || request.game.every_target) &&
        before_arrow(cards.text()) == cards.text())
      return solve_each(puzzle.cards, request);
    return solve(puzzle, request.game.rules, request.solving, request.limits());
  });
  return SolveResult(new SolveResult::Data{std::move(found)});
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
