#include <cmath>
#include <make24/make24.hpp>
#include <stdexcept>

#include "api/census.hpp"
#include "api/check.hpp"
#include "api/deal.hpp"
#include "api/expression.hpp"
#include "api/options.hpp"
#include "api/solve.hpp"
#include "api/wording/scope_text.hpp"
#include "api/wording/solution_text.hpp"
#include "api/wording/trace_fields.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

/// Runs `work` on the request, and gives callers the standard exception that the header promises.
template <typename Work>
auto serve(Task task, const Options& options, Work work) {
  Voice voice{.options = OptionSpelling::bare};
  if (const auto lang = options.find("lang"); lang != options.end())
    voice.language = language_named(lang->second).value_or(voice.language);
  try {
    Request request = read_request(task, {options.begin(), options.end()});
    request.voice = voice;
    return work(request);
  } catch (const InputError& error) {
    throw std::invalid_argument(say(error.message(), voice));
  }
}

std::optional<std::string> sentence_for(Scope scope, Voice voice) {
  const std::optional<Message> sentence = explain(scope);
  return sentence ? std::optional(say(*sentence, voice)) : std::nullopt;
}

std::optional<double> as_printed(std::optional<double> difficulty) {
  return difficulty ? std::optional(std::round(*difficulty * 100) / 100) : std::nullopt;
}

}  // namespace

// ---- check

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
std::optional<std::string> CheckResult::found_by() const { return data_->field("found_by"); }
bool CheckResult::cut_off() const { return data_->judgement.cut_off; }

CheckResult check(std::string_view answer, const Cards& cards, const Options& options) {
  return CheckResult(serve(Task::check, options, [&](Request& request) {
    const CheckJob job = check_job(request, request.read_hand(cards.text()));
    return new CheckResult::Data{run(job, answer), request.voice};
  }));
}

// ---- trace

struct StepResult::Data {
  std::string text;
  std::string verdict;
  std::optional<std::string> message;
  std::vector<std::string> left;
  std::optional<bool> solvable;
  std::size_t begin;
};

StepResult::StepResult(const Data* owned) : data_(owned) {}
std::string StepResult::text() const { return data_->text; }
bool StepResult::legal() const { return !data_->message; }
std::string StepResult::verdict() const { return data_->verdict; }
std::optional<std::string> StepResult::message() const { return data_->message; }
std::vector<std::string> StepResult::left() const { return data_->left; }
std::optional<bool> StepResult::solvable() const { return data_->solvable; }
std::pair<std::size_t, std::size_t> StepResult::span() const {
  return {data_->begin, data_->begin + data_->text.size()};
}

std::vector<StepResult> trace(std::string_view answer, const Cards& cards, const Options& options) {
  return serve(Task::check, options, [&](Request& request) {
    const Trace traced = run_trace(check_job(request, request.read_hand(cards.text())), answer);
    std::vector<StepResult> steps;
    for (StepFields& step : fields_of(traced.review, request.voice)) {
      std::vector<std::string> left;
      for (const Rational& value : step.left) left.push_back(value.to_string());
      const auto begin = static_cast<std::size_t>(step.text.data() - traced.review.source.data());
      steps.push_back(StepResult(
          new StepResult::Data{std::string(step.text), std::string(step.verdict),
                               std::move(step.message), std::move(left), step.solvable, begin}));
    }
    return steps;
  });
}

// ---- solve

struct SolveResult::Data {
  Solutions found;  ///< for all the targets together
  std::vector<long long> missing;
  std::optional<std::string> scope;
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
  return as_printed(data_->found.difficulty);
}
std::optional<std::string> SolveResult::scope() const { return data_->scope; }

SolveResult solve(const Cards& cards, const Options& options) {
  return SolveResult(serve(Task::solve, options, [&](Request& request) {
    const SolveJob job = solve_job(request, request.read_hand(cards.text()));
    SolveResult::Data data;
    Solutions& all = data.found;
    const SolveTotals totals = run(job, request.limits(), [&](const Solved& solved) {
      if (job.kind == SolveJob::Kind::one_target) {
        all = solved.found;
      } else if (solved.found.solvable == false) {
        data.missing.push_back(solved.puzzle.target.to_integer().value());
      } else {
        all.trees.insert(all.trees.end(), solved.found.trees.begin(), solved.found.trees.end());
      }
    });
    all.solvable = totals.solvable;
    if (job.kind == SolveJob::Kind::missing_targets) all.complete = !totals.shortfall;
    data.scope = sentence_for(totals.scope, request.voice);
    return new SolveResult::Data(std::move(data));
  }));
}

// ---- deal

struct PuzzleResult::Data : DealtPuzzle {};

PuzzleResult::PuzzleResult(const Data* owned) : data_(owned) {}
std::vector<long long> PuzzleResult::cards() const {
  std::vector<long long> ranks;
  for (const Card card : data_->puzzle.cards) ranks.push_back(static_cast<long long>(card.rank()));
  return ranks;
}
std::string PuzzleResult::target() const { return data_->puzzle.target.to_string(); }
std::string PuzzleResult::text() const { return print_puzzle(data_->puzzle); }
std::optional<std::string> PuzzleResult::solution() const {
  return data_->tree ? std::optional(solution_of(*data_)) : std::nullopt;
}
std::vector<std::string> PuzzleResult::steps() const { return steps_of(*data_); }
std::optional<double> PuzzleResult::difficulty() const { return as_printed(data_->difficulty); }

struct DealResult::Data {
  std::vector<PuzzleResult> puzzles;
  bool complete = false;
  std::optional<std::string> scope;

  void add(DealtPuzzle dealt) {
    puzzles.push_back(PuzzleResult(new PuzzleResult::Data{std::move(dealt)}));
  }
};

DealResult::DealResult(const Data* owned) : data_(owned) {}
std::vector<PuzzleResult> DealResult::puzzles() const { return data_->puzzles; }
bool DealResult::complete() const { return data_->complete; }
std::optional<std::string> DealResult::scope() const { return data_->scope; }

DealResult deal(const Options& options, const std::vector<Cards>& exclude) {
  return DealResult(serve(Task::deal, options, [&](Request& request) {
    std::vector<Puzzle> excluded;
    excluded.reserve(exclude.size());
    for (const Cards& cards : exclude)
      excluded.push_back(puzzle_of(read_given_hand(request.game, cards.text()), request.game));
    const DealJob job = deal_job(request, DealJob::Detail::every_field, std::move(excluded));
    DealResult::Data data;
    const DealTotals totals = run(job, request.limits(), [&](std::span<DealtPuzzle> puzzles) {
      for (DealtPuzzle& dealt : puzzles) data.add(std::move(dealt));
    });
    data.complete = !totals.shortfall;
    data.scope = sentence_for(totals.scope, request.voice);
    return new DealResult::Data(std::move(data));
  }));
}

// ---- census

struct CensusResult::Data {
  CensusTotals totals;
  std::vector<PuzzleResult> listed;
  std::vector<std::pair<std::string, unsigned long long>> by_target;
  std::optional<std::string> scope;

  void add(const ListedPuzzle& each) {
    listed.push_back(PuzzleResult(new PuzzleResult::Data{{each.puzzle, {}, each.difficulty}}));
  }
  void add(const TargetCount& each) {
    by_target.emplace_back(each.target.to_string(), each.solvable);
  }
};

CensusResult::CensusResult(const Data* owned) : data_(owned) {}
unsigned long long CensusResult::hands() const { return data_->totals.hands; }
unsigned long long CensusResult::puzzles() const { return data_->totals.puzzles; }
unsigned long long CensusResult::solvable() const { return data_->totals.solvable; }
std::optional<unsigned long long> CensusResult::solutions() const {
  return data_->totals.solutions;
}
std::vector<PuzzleResult> CensusResult::listed() const { return data_->listed; }
std::vector<std::pair<std::string, unsigned long long>> CensusResult::by_target() const {
  return data_->by_target;
}
bool CensusResult::complete() const { return !data_->totals.shortfall; }
std::optional<std::string> CensusResult::scope() const { return data_->scope; }

CensusResult census(const Options& options) {
  return CensusResult(serve(Task::census, options, [&](const Request& request) {
    CensusResult::Data data;
    const auto add = [&](const auto& row) { data.add(row); };
    data.totals = run(census_job(request), request.limits(), {add, add});
    data.scope = sentence_for(data.totals.scope, request.voice);
    return new CensusResult::Data(std::move(data));
  }));
}

// ---- Expressions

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
