// solve, deal and census. Each gives one JSON object, which make24/_search.py turns into its
// result.

#include "api/census.hpp"
#include "api/deal.hpp"
#include "api/solve.hpp"
#include "python/arguments.hpp"
#include "python/gil.hpp"
#include "python/module.hpp"
#include "python/voice.hpp"

namespace make24 {
namespace {

/// A JSON array of a job's results.
class ResultRows {
 public:
  explicit ResultRows(const Request& request) : request_(request) {}

  template <typename Result>
  void add(const Result& result) {
    JsonObject object(next());
    write_fields(object, result, request_);
    object.end();
  }
  void add_number(const Rational& whole) { next() += whole.to_string(); }
  std::string_view end() { return json_ += ']'; }

 private:
  std::string& next() { return json_.size() > 1 ? json_ += ',' : json_; }

  const Request& request_;
  std::string json_ = "[";
};

/// `undecided` is the text of an UndecidedError.
void end_reply(JsonObject& reply, const std::optional<Message>& undecided, Voice voice) {
  if (undecided) reply.text("undecided", say(*undecided, voice));
  reply.end();
}

/// Cards that are `...` were not given.
std::string solve_hand(py::handle cards, py::handle target, py::handle options) {
  constexpr auto kKindNames = std::to_array<std::string_view>({"one", "each", "missing"});
  Request request = request_from(Task::solve, options);
  const py::object hand = cards.ptr() == Py_Ellipsis
                              ? py::str(print_hand(request.only_hand().cards))
                              : py::reinterpret_borrow<py::object>(cards);
  const SolveJob job = solve_job(request, hand_from(hand, target, request.game));
  ResultRows rows(request);
  std::optional<Message> undecided;
  const SolveTotals totals = without_gil([&](Hook watch) {
    return run(job, request.limits(std::move(watch)), [&](const Solved& solved) {
      if (job.kind == SolveJob::Kind::missing_targets) return rows.add_number(solved.puzzle.target);
      if (!solved.found.solvable) undecided = solved.shortfall();
      rows.add(solved);
    });
  });
  std::string json;
  JsonObject reply(json);
  reply.text("kind", kKindNames[static_cast<std::size_t>(job.kind)])
      .raw("rows", rows.end())
      .scope(totals.scope, request.voice);
  end_reply(reply, totals.shortfall ? totals.shortfall : undecided, request.voice);
  return json;
}

std::string deal_puzzles(const py::list& excluded, py::handle options) {
  Request request = request_from(Task::deal, options);
  const DealJob job =
      deal_job(request, DealJob::Detail::every_field, puzzles_from(excluded, request.game));
  ResultRows rows(request);
  const DealTotals totals = without_gil([&](Hook watch) {
    return run(job, request.limits(std::move(watch)), [&](std::span<const DealtPuzzle> puzzles) {
      for (const DealtPuzzle& dealt : puzzles) rows.add(dealt);
    });
  });
  std::string json;
  JsonObject reply(json);
  end_reply(reply.raw("rows", rows.end()), totals.shortfall, request.voice);
  return json;
}

std::string count_puzzles(py::handle options) {
  const Request request = request_from(Task::census, options);
  const CensusJob job = census_job(request);
  ResultRows rows(request);
  const auto add = [&](const auto& row) { rows.add(row); };
  const CensusTotals totals = without_gil([&](Hook watch) {
    return run(job, request.limits(std::move(watch)), {add, add});
  });
  std::string json;
  JsonObject reply(json);
  write_fields(reply, totals, request);
  if (job.options.list) reply.raw("listed", rows.end());
  if (job.options.by_target) reply.raw("by_target", rows.end());
  end_reply(reply, totals.shortfall, request.voice);
  return json;
}

}  // namespace

void add_searching(py::module_& module) {
  module.def("solve", speaking(solve_hand));
  module.def("deal", speaking(deal_puzzles));
  module.def("census", speaking(count_puzzles));
}

}  // namespace make24
