#include "batch/statistics/totals.hpp"

#include <algorithm>

#include "batch/messages.hpp"
#include "support/work/budget.hpp"

namespace make24 {
namespace {

using KeptPuzzles = SamplesByPuzzle::Keep;

Tally::Needs needs_of(const VerifyOptions& options) {
  return {options.pass_at.empty() ? KeptPuzzles::pooled : KeptPuzzles::all, options.vote};
}

GroupFields model_fields(const VerifyOptions& options, std::size_t first) {
  const bool charted = !options.report_path.empty() && options.group_by.empty();
  return charted && options.compare.empty() ? GroupFields::usual_model(first)
                                            : GroupFields(options.compare, first);
}

}  // namespace

RowGrouping::RowGrouping(const VerifyOptions& options)
    : groups(options.group_by, kOtherFields + options.keep.size()),
      models(model_fields(options, kOtherFields + options.keep.size() + groups.paths().size())) {}

std::vector<std::string> RowGrouping::paths() const {
  std::vector<std::string> both(groups.paths().begin(), groups.paths().end());
  both.insert(both.end(), models.paths().begin(), models.paths().end());
  return both;
}

Totals::Totals(const VerifyOptions& options)
    : grouping(options),
      all(needs_of(options)),
      groups(needs_of(options)),
      models(options.compare.empty() ? needs_of(options) : Tally::Needs{KeptPuzzles::all}) {}

Stop Totals::prepare(const VerifyOptions& options) {
  if (!grouping.uses(MadeField::level)) return Stop::none;
  const LevelBounds bounds =
      level_bounds(options.read.game, {.threads = options.threads, .hook = options.hook});
  grouping.levels = std::make_unique<Levels>(options.read.game, bounds);
  return bounds.stop;
}

void Totals::add(AnswerOutcomes& outcomes) {
  for (const AnswerOutcome& outcome : outcomes.list) all.add(outcome);
  if (!outcomes.names.empty()) {
    for (const AnswerOutcome& outcome : outcomes.list) {
      const std::string_view group = outcome.group.in(outcomes.names);
      const std::string_view model = outcome.model.in(outcomes.names);
      if (!group.empty()) groups.add(group, outcome);
      if (!model.empty()) models.add(model, outcome);
    }
  }
  for (std::size_t at = 0; at < outcomes.workings.size(); ++at) {
    const AnswerOutcome& outcome = outcomes.list[at];
    const WorkingOutcome working = outcomes.workings[at];
    all.working.add(working, outcome.correct());
    groups.add_working(outcome.group.in(outcomes.names), outcome, working);
    models.add_working(outcome.model.in(outcomes.names), outcome, working);
  }
  for (std::size_t at = 0; at < outcomes.puzzles.size(); ++at) {
    puzzles_.add(outcomes.list[at], std::move(outcomes.puzzles[at]));
  }
  for (Failure& failure : outcomes.failures) failures.add(std::move(failure));
  outcomes.clear();
}

void Totals::finish(const VerifyOptions& options, const FieldUsage& usage) {
  if (grouping.groups.are_sorted(usage)) groups.sort();
  if (grouping.models.are_sorted(usage)) models.sort();
  if (!options.compare.empty() && models.size() <= kMostCompared)
    comparisons = compare_groups(models);
}

std::vector<Message> Totals::problems(const VerifyOptions& options, const FieldUsage& usage) const {
  std::vector<Message> problems;
  if (usage.rows == 0) return problems;
  std::vector<std::string> unknown = grouping.groups.unknown(usage);
  for (std::string& path : grouping.models.unknown(usage)) {
    if (std::ranges::count(unknown, path) == 0) unknown.push_back(std::move(path));
  }
  for (const std::string& path : unknown) problems.emplace_back(FileError::unknown_field, path);
  if (grouping.levels && !grouping.levels->foreign_puzzle().empty())
    problems.emplace_back(LevelError::other_game, grouping.levels->foreign_puzzle());
  if (!problems.empty() || options.compare.empty() || !comparisons.empty()) return problems;
  if (models.size() > kMostCompared) {
    return {{CompareError::too_many, options.compare, models.size(), kMostCompared}};
  }
  return {{models.size() < 2 ? CompareError::one_value : CompareError::nothing_shared,
           options.compare}};
}

Stop Totals::rate_puzzles(const VerifyOptions& options) {
  if (options.report_path.empty()) return Stop::none;
  return run_until_stopped([&] {
    by_difficulty =
        puzzles_.rate(options.rules(), {.threads = options.threads, .hook = options.hook});
  });
}

}  // namespace make24
