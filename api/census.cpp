#include "api/census.hpp"

#include "api/wording/command_remarks.hpp"
#include "api/wording/scope_text.hpp"
#include "api/wording/search_remarks.hpp"
#include "api/wording/solution_text.hpp"
#include "support/text/input_error.hpp"

namespace make24 {

CensusJob census_job(const Request& request) {
  request.forbid_together("list", "by-target");
  const Request::Counting& wanted = request.counting;
  if (wanted.by_difficulty &&
      wanted.list.value_or(PuzzleClass::unsolvable) == PuzzleClass::unsolvable)
    throw InputError(SearchRemark::sort_needs_solvable_list);
  CensusJob job{request.game, {.by_target = wanted.by_target, .every_order = wanted.every_order}};
  if (wanted.list) job.options.list = {*wanted.list, wanted.by_difficulty};
  if (request.has("distinct")) job.options.distinct = request.solving.distinct;
  return job;
}

CensusTotals run(const CensusJob& job, const Limits& limits, const CensusVisitors& visit) {
  const Scope scope = scope_of(job.game.rules);
  CensusOptions options = job.options;
  ListedPuzzle listed;  // keeps its memory from one puzzle to the next
  if (options.list) {
    if (options.list->of == PuzzleClass::unsolvable) listed.scope = scope;
    options.list->visit = [&](const Puzzle& puzzle, std::optional<double> difficulty) {
      listed.puzzle = puzzle;
      listed.difficulty = difficulty;
      visit.listed(listed);
    };
  }
  const Census census = take_census(job.game, options, limits);

  const auto solutions_in = [&](const PuzzleCounts& counts) {
    return options.distinct ? std::optional(counts.solutions) : std::nullopt;
  };
  for (std::size_t at = 0; options.by_target && at < census.by_target.size(); ++at) {
    const PuzzleCounts& counts = census.by_target[at];
    visit.by_target(
        {census_target(job.game, at), census.hands, counts.solvable, solutions_in(counts), scope});
  }
  CensusTotals totals{.hands = census.hands,
                      .puzzles = census.puzzles,
                      .solvable = census.total.solvable,
                      .solutions = solutions_in(census.total),
                      .listed = census.listed,
                      .scope = scope};
  if (census.stop != Stop::none) {
    totals.shortfall =
        Message(Remark::census_stopped, census.hands, census.hands_in_deck, census.stop);
  }
  return totals;
}

Message explain(const CensusTotals& totals, const CensusJob& job) {
  std::vector<Message> counts{{Remark::hands, totals.hands}};
  if (totals.puzzles != totals.hands) counts.emplace_back(Remark::puzzles, totals.puzzles);
  counts.emplace_back(Remark::solvable, totals.solvable, percent(totals.solvable, totals.puzzles));
  if (totals.solutions) counts.emplace_back(Remark::solutions, *totals.solutions);
  const std::optional<CensusList>& list = job.options.list;
  if (list && list->of == PuzzleClass::unique)
    counts.emplace_back(SearchRemark::unique_puzzles, totals.listed);
  if (list && list->of == PuzzleClass::fractions)
    counts.emplace_back(SearchRemark::fraction_puzzles, totals.listed);
  return with_scope({Remark::census_totals, std::move(counts)}, totals.scope);
}

void write_fields(JsonObject& object, const ListedPuzzle& listed, const Request& request) {
  object.puzzle(listed.puzzle);
  if (listed.difficulty) object.raw("difficulty", print_difficulty(listed.difficulty));
  object.scope(listed.scope, request.voice);
}

void write_fields(JsonObject& object, const TargetCount& count, const Request& request) {
  object.exact("target", count.target)
      .count("hands", count.hands)
      .count("solvable", count.solvable);
  if (count.solutions) object.count("solutions", *count.solutions);
  object.scope(count.scope, request.voice);
}

void write_fields(JsonObject& object, const CensusTotals& totals, const Request& request) {
  object.count("hands", totals.hands)
      .count("puzzles", totals.puzzles)
      .count("solvable", totals.solvable);
  if (totals.solutions) object.count("solutions", *totals.solutions);
  object.scope(totals.scope, request.voice);
  if (totals.shortfall) object.boolean("complete", false);
}

}  // namespace make24
