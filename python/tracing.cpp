#include "python/tracing.hpp"

#include <pybind11/stl.h>

#include "api/wording/explain.hpp"
#include "api/wording/explain_play.hpp"
#include "api/wording/trace_fields.hpp"
#include "eval/rules/puzzle_text.hpp"
#include "grammar/parse.hpp"
#include "python/arguments.hpp"
#include "python/gil.hpp"
#include "python/voice.hpp"
#include "solver/can_reach.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

/// Bytes that are not UTF-8 become U+FFFD.
py::object lenient_str(std::string_view text) {
  PyObject* const decoded = PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace");
  if (decoded == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(decoded);
}

/// A tuple for each step, which make24/_steps.py gives names to.
py::list trace_answer(py::handle answer, py::handle cards, py::handle target, py::handle options) {
  constexpr std::size_t kShortText = 16'384;
  Request request = request_from(Task::check, options);
  const Rules& rules = request.game.rules;
  const Puzzle puzzle = puzzle_from(cards, target, request.game);
  const BorrowedText given = answer_from(answer);
  const std::string_view text = given.text;
  Gil gil;
  if (text.size() > kShortText) gil.release();
  request.judging.search.hook = gil.watch();
  const Review reviewed =
      review(judge(text, puzzle, rules, request.judging), text, puzzle, rules, request.judging);
  gil.finish();

  CharacterPlaces places(text);
  py::list rows;
  for (const ReviewedStep& step : reviewed.steps) {
    std::string left;
    for (const Rational& value : step.left) (left += value.to_string()) += ' ';
    const auto [begin, end] = places.of(step.text);
    const py::object message =
        step.refusal ? lenient_str(say(explain(*step.refusal), request.voice)) : py::none();
    rows.append(py::make_tuple(lenient_str(step.text), verdict_name(step), left, step.solvable,
                               begin, end, message));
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
  if (PyUnicode_Check(cards.ptr())) {
    const Puzzle puzzle = puzzle_from(cards, target, game);
    return {{puzzle.cards.begin(), puzzle.cards.end()}, puzzle.target};
  }
  const auto texts = cards.cast<std::vector<std::string>>();
  if (texts.empty()) throw InputError(describe({ErrorKind::empty_hand, {}}, ""));
  if (texts.size() > kLargestHand) throw InputError(describe({ErrorKind::too_many_cards, {}}, ""));
  const bool has_target = target.ptr() != Py_Ellipsis;
  Table table{.target = has_target ? read_target(target.cast<std::string>()) : game.target};
  for (const std::string& text : texts) table.values.push_back(read_value(text, game.rules.faces));
  if (!has_target && game.target_is_card && texts.size() == game.most_cards() + 1) {
    table.target = table.values.back();
    table.values.pop_back();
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

}  // namespace

void add_tracing(py::module_& module) {
  module.def("trace", speaking(trace_answer));
  module.def("solvable", speaking(decide_solvable));
}

}  // namespace make24
