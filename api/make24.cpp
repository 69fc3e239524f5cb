#include <make24/make24.hpp>

#include "api/expression.hpp"
#include "api/request.hpp"
#include "report/explain.hpp"
#include "report/judgement_fields.hpp"
#include "report/say.hpp"
#include "rules/puzzle_text.hpp"

namespace make24 {
namespace {

Request request_for(Task task, const Options& options) {
  return read_request(task, NamedOptions(options.begin(), options.end()));
}

}  // namespace

struct CheckResult::Data {
  Judgement judgement;
};

CheckResult::CheckResult(const Data* owned) : data_(owned) {}
bool CheckResult::correct() const { return data_->judgement.correct(); }
std::string CheckResult::verdict() const { return std::string(name_of(data_->judgement.verdict)); }
std::string CheckResult::message() const { return say(explain(data_->judgement)); }
std::string CheckResult::answer() const { return data_->judgement.answer; }
std::optional<std::string> CheckResult::minimal() const {
  return judgement_field("minimal").of(data_->judgement);
}
std::optional<std::string> CheckResult::value() const {
  const std::optional<Rational>& exact = data_->judgement.value;
  return exact ? std::optional(exact->to_string()) : std::nullopt;
}

struct SolveResult::Data {
  Solutions found;
};

SolveResult::SolveResult(const Data* owned) : data_(owned) {}
std::vector<std::string> SolveResult::solutions() const { return data_->found.list; }
bool SolveResult::solvable() const { return data_->found.solvable == true; }
bool SolveResult::unsolvable() const { return data_->found.solvable == false; }
bool SolveResult::complete() const { return data_->found.complete; }
std::optional<std::string> SolveResult::closest() const {
  const std::optional<Closest>& nearest = data_->found.closest;
  return nearest ? std::optional(nearest->expression) : std::nullopt;
}

CheckResult check(std::string_view answer, const Cards& cards, const Options& options) {
  const Request request = request_for(Task::check, options);
  const Puzzle puzzle = read_puzzle(cards.text(), request.game.target);
  return CheckResult(
      new CheckResult::Data{judge(answer, puzzle, request.game.rules, request.judging)});
}

SolveResult solve(const Cards& cards, const Options& options) {
  const Request request = request_for(Task::solve, options);
  const Puzzle puzzle = read_puzzle(cards.text(), request.game.target);
  return SolveResult(
      new SolveResult::Data{solve(puzzle, request.game.rules, request.solving, request.limits())});
}

std::string evaluate(std::string_view expression) { return exact_value(expression); }

std::string minimal(std::string_view expression, const Options& options) {
  return minimal_form(expression, request_for(Task::print, options).printing);
}

std::string version() { return MAKE24_VERSION; }

}  // namespace make24
