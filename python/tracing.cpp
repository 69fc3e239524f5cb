// All that goes a step at a time: make24.trace, solvable, step_rewards, search and Env.

#include <pybind11/stl.h>

#include "api/check.hpp"
#include "api/episode.hpp"
#include "api/search.hpp"
#include "api/wording/command_remarks.hpp"
#include "api/wording/explain_play.hpp"
#include "api/wording/trace_fields.hpp"
#include "eval/rules/puzzle_text.hpp"
#include "grammar/parse.hpp"
#include "python/judging.hpp"
#include "python/module.hpp"
#include "python/voice.hpp"
#include "solver/can_reach.hpp"
#include "support/text/input_error.hpp"
#include "support/work/budget.hpp"
#include "verify/credit.hpp"

namespace make24 {
namespace {

/// A tuple for each step, which make24/_steps.py gives names to.
py::list trace_answer(py::handle answer, py::handle cards, py::handle target, py::handle options) {
  const Request request = request_from(Task::check, options);
  CheckJob job = job_from(cards, target, request);
  const ModelOutput output = output_from(answer);
  Gil gil;
  prepare_to_judge(output, job.options, gil);
  const Trace trace = run_trace(job, output.reply.text);
  gil.finish();

  py::list rows;
  for (const StepFields& step : fields_of(trace.review, request.voice)) {
    std::string left;
    for (const Rational& value : step.left) (left += value.to_string()) += ' ';
    rows.append(py::make_tuple(lenient_str(step.text), step.verdict, left, step.solvable,
                               step.begin, step.end,
                               step.message ? lenient_str(*step.message) : py::none()));
  }
  return rows;
}

/// For each step, its verdict, whether it keeps the target, and its credit.
py::list credit_answer(py::handle answer, py::handle cards, py::handle target, py::handle options) {
  CheckJob job = job_from(cards, target, request_from(Task::check, options));
  const ModelOutput output = output_from(answer);
  Gil gil;
  prepare_to_judge(output, job.options, gil);
  const Trace trace = run_trace(job, output.reply.text);
  const std::vector<StepCredit> credits =
      credit_steps(trace.judgement, trace.review.steps, job.puzzle, job.rules, job.options.search);
  gil.finish();

  py::list rows;
  for (const StepCredit& step : credits) {
    rows.append(py::make_tuple(step.refusal ? name_of(*step.refusal) : "legal", step.keeps_target,
                               step.credit));
  }
  return rows;
}

Rational read_value(const std::string& text, Faces faces) {
  if (const Parsed<Hand> card = parse_hand(text, faces); !card.error && card.value.size() == 1) {
    return Rational(card.value.front());
  }
  try {
    return read_target(text);
  } catch (const InputError&) {
    throw InputError(StepRemark::bad_value, text);
  }
}

struct Table {
  std::vector<Rational> values;
  Rational target;
};

/// `cards` is a str, or a list of them for values, which may be larger than any card.
Table table_from(py::handle cards, py::handle target, const Game& game) {
  bool has_target = target.ptr() != Py_Ellipsis;
  Table table{.target = has_target ? read_target(target.cast<std::string>()) : game.target};
  if (PyUnicode_Check(cards.ptr())) {
    const BorrowedText given = text_from(cards);
    const Puzzle puzzle = read_cards_of(game, given.text, table.target);
    table = {{puzzle.cards.begin(), puzzle.cards.end()}, puzzle.target};
    has_target = has_target || before_arrow(given.text) != given.text;
  } else {
    const auto texts = cards.cast<std::vector<std::string>>();
    require_valid_hand(Hand(texts.size()));  // there are not too few or too many
    for (const std::string& text : texts)
      table.values.push_back(read_value(text, game.rules.faces));
  }
  if (has_target) return table;
  if (game.target_is_card && table.values.size() == game.most_cards() + 1) {
    table.target = table.values.back();
    table.values.pop_back();
  } else if (game.targets) {
    throw InputError(PuzzleError::no_target, std::to_string(game.targets->first),
                     std::to_string(game.targets->last));
  }
  return table;
}

/// Gives a bool, or else the text of an UndecidedError.
py::object decide_solvable(py::handle cards, py::handle target, py::handle options) {
  const Request request = request_from(Task::solve, options);
  const Table table = table_from(cards, target, request.game);
  const std::optional<bool> found = without_gil([&](Hook watch) {
    return can_reach(table.values, table.target, request.game.rules,
                     request.limits(std::move(watch)));
  });
  if (found) return py::bool_(*found);
  return py::str(say(Coaching::hint_undecided, request.voice));
}

/// Gives the fields and the steps apart, as JSON, or else the text of an UndecidedError.
py::object write_search(py::handle cards, py::handle target, py::handle options) {
  Request request = request_from(Task::search, options);
  const Puzzle puzzle = puzzle_from(cards, target, request.game);
  const SearchJob job = search_job(request);
  std::string fields;
  std::string steps;
  const Stop stop = without_gil([&](Hook watch) {
    return run_until_stopped([&] {
      const WrittenSearch written = run(job, puzzle, request.limits(std::move(watch)).hook);
      JsonObject object(fields);
      write_fields(object, written, request);
      object.end();
      steps = steps_json(written);
    });
  });
  if (stop != Stop::none) return py::str(say({Remark::stopped, stop}, request.voice));
  return py::make_tuple(fields, steps);
}

/// Gives JSON. An episode that has no `steps` yet, not even an empty list, is opened.
std::string play_episode(py::handle reply, py::handle cards, py::handle target, bool by_steps,
                         py::handle steps, py::handle options) {
  const Request request = request_from(Task::check, options);
  Episode episode{job_from(cards, target, request), by_steps};
  std::string json;
  JsonObject object(json);
  if (steps.is_none()) {
    write_opening(object, episode, request.voice);
  } else {
    episode.steps = steps.cast<std::vector<std::string>>();
    const ModelOutput output = output_from(reply);
    Gil gil;
    prepare_to_judge(output, episode.job.options, gil);
    write_turn(object, std::move(episode), output.reply.text, request.voice);
    gil.finish();
  }
  object.end();
  return json;
}

}  // namespace

void add_tracing(py::module_& module) {
  module.def("trace", speaking(trace_answer));
  module.def("credit_steps", speaking(credit_answer));
  module.def("solvable", speaking(decide_solvable));
  module.def("search", speaking(write_search));
  module.def("play", speaking(play_episode));
}

}  // namespace make24
