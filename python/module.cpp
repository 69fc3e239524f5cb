// make24._core. Its functions take every argument by position, which is far quicker; the signatures
// and docstrings that users see are in make24/__init__.py.
#include <pybind11/stl.h>

#include "api/expression.hpp"
#include "api/wording/command_remarks.hpp"
#include "api/wording/say.hpp"
#include "api/wording/search_remarks.hpp"
#include "api/wording/solution_text.hpp"
#include "python/arguments.hpp"
#include "python/command.hpp"
#include "python/gil.hpp"
#include "python/judgement_type.hpp"
#include "python/judging.hpp"
#include "python/tracing.hpp"
#include "python/verifying.hpp"
#include "python/voice.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

std::vector<std::string> keywords_for(Task task) {
  std::vector<std::string> names;
  for (const Option& option : options_for(task))
    std::ranges::replace(names.emplace_back(option.name), '-', '_');
  return names;
}

/// The text of an UndecidedError.
std::string undecided(Stop stop, Voice voice) { return say({Remark::stopped, stop}, voice); }

py::tuple solutions_tuple(const Solutions& found, Voice voice) {
  py::object closest = py::none();
  if (found.closest) {
    closest =
        py::make_tuple(print_as_grouped(found.closest->tree), found.closest->value.to_string(),
                       found.closest->distance.to_string(), found.closest->proven);
  }
  return py::make_tuple(print_solutions(found.trees), found.solvable, found.complete, closest,
                        undecided(found.stop, voice), found.difficulty);
}

/// Cards that are `...` were not given.
py::object or_only_hand(py::handle cards, const Game& game) {
  if (cards.ptr() != Py_Ellipsis) return py::reinterpret_borrow<py::object>(cards);
  const std::optional<Hand> only = game.only_hand();
  if (!only) throw InputError(SearchRemark::needs_cards);
  return py::str(print_hand(*only));
}

Hand hand_from(py::handle cards, const Game& game) {
  return puzzle_from(or_only_hand(cards, game), py::int_(0), game).cards;
}

/// Whether the game is to make each of its targets, as four fours is.
bool has_table(py::handle options) {
  const Game game = request_from(Task::solve, options).game;
  return game.every_target && game.targets;
}

/// Whether `2025` is four cards.
bool reads_digits(py::handle options) { return request_from(Task::check, options).game.of_digits; }

py::tuple solve_puzzle(py::handle cards, py::handle target, py::handle options) {
  const Request request = request_from(Task::solve, options);
  const Puzzle puzzle = puzzle_from(or_only_hand(cards, request.game), target, request.game);
  const Solutions found = without_gil([&](Hook watch) {
    return solve(puzzle, request.game.rules, request.solving, request.limits(std::move(watch)));
  });
  return solutions_tuple(found, request.voice);
}

/// `options` have `targets`.
py::tuple solve_each_target(py::handle cards, py::handle options) {
  const Request request = request_from(Task::solve, options);
  const Hand hand = hand_from(cards, request.game);
  const TargetRange targets = request.game.targets.value();
  std::vector<Solutions> results;
  const Stop stop = without_gil([&](Hook watch) {
    return solve_targets(hand, targets, request.game.rules, request.solving,
                         request.limits(std::move(watch)),
                         [&](const Puzzle& /*puzzle*/, const Solutions& found) {
                           results.push_back(found);
                           return Flow::go_on;
                         });
  });
  py::list rows;
  for (const Solutions& found : results) rows.append(solutions_tuple(found, request.voice));
  return py::make_tuple(targets.first, rows, stop == Stop::none, undecided(stop, request.voice));
}

py::tuple list_missing(py::handle cards, bool has_target, py::handle options) {
  const Request request = request_from(Task::solve, options);
  if (has_target || !request.game.targets) throw InputError(SearchRemark::missing_needs_targets);
  const Hand hand = hand_from(cards, request.game);
  std::vector<std::int64_t> missing;
  const Stop stop = without_gil([&](Hook watch) {
    return find_missing(hand, *request.game.targets, request.game.rules,
                        request.limits(std::move(watch)), [&](std::int64_t target) {
                          missing.push_back(target);
                          return Flow::go_on;
                        });
  });
  return py::make_tuple(missing, stop == Stop::none, undecided(stop, request.voice));
}

py::tuple deal_puzzles(const py::list& excluded, bool with_steps, py::handle options) {
  Request request = request_from(Task::deal, options);
  for (const py::handle each : excluded) {
    const auto pair = each.cast<py::tuple>();
    read_puzzle_into(request.dealing.exclude.emplace_back(), pair[0],
                     pair.size() > 1 ? pair[1].ptr() : nullptr, request.game);
  }
  const Deal dealt = without_gil([&](Hook watch) {
    return deal(request.game, request.dealing, request.limits(std::move(watch)));
  });
  py::list rows;
  for (const DealtPuzzle& each : dealt.puzzles) {
    std::optional<std::string> solution;
    if (each.tree) solution = print_as_grouped(each.tree->unpack());
    std::vector<std::string> steps;
    if (each.tree && with_steps) steps = print_steps(each.tree->unpack());
    py::list ranks;
    for (const Card card : each.puzzle.cards) ranks.append(card.rank());
    rows.append(
        py::make_tuple(ranks, each.puzzle.target.to_string(), solution, each.difficulty, steps));
  }
  const Message why(Remark::deal_stopped, dealt.puzzles.size(), request.dealing.count, dealt.stop);
  return py::make_tuple(rows, dealt.stop == Stop::none, say(why, request.voice));
}

std::string evaluate_text(const py::str& expression, py::handle options) {
  return exact_value(answer_from(expression).text, request_from(Task::print, options).game.rules);
}

std::string format_text(const py::str& expression, py::handle options) {
  const Request request = request_from(Task::print, options);
  return minimal_form(answer_from(expression).text, request.printing, request.game.rules);
}

}  // namespace
}  // namespace make24

PYBIND11_MODULE(_core, module) {
  using namespace make24;
  py::register_exception_translator([](std::exception_ptr thrown) {
    try {
      std::rethrow_exception(std::move(thrown));
    } catch (const InputError& error) {
      PyErr_SetString(PyExc_ValueError, say(error.message(), kPythonVoice).c_str());
    }
  });
  module.attr("VERSION") = MAKE24_VERSION;
  module.attr("CHECK_OPTIONS") = keywords_for(Task::check);
  module.attr("EXTRAS") = kExtraNames;
  add_judgement_type(module);
  add_judging(module);
  add_tracing(module);
  add_verifying(module);
  module.def("solve", speaking(solve_puzzle));
  module.def("solve_targets", speaking(solve_each_target));
  module.def("missing", speaking(list_missing));
  module.def("has_table", speaking(has_table));
  module.def("reads_digits", speaking(reads_digits));
  module.def("deal", speaking(deal_puzzles));
  module.def("evaluate", speaking(evaluate_text));
  module.def("minimal", speaking(format_text));
  module.def("run_program", run_program);
}
