// make24._core. Its functions take every argument by position, which is far quicker; the signatures
// and docstrings that users see are in make24/__init__.py.
#include <fmt/core.h>
#include <pybind11/stl.h>

#include "eval/input_error.hpp"
#include "python/arguments.hpp"
#include "python/gil.hpp"
#include "python/judgement_type.hpp"
#include "python/response.hpp"
#include "solver/parallel.hpp"

namespace make24 {
namespace {

Puzzle puzzle_from(py::handle cards, py::handle target, const Request& request) {
  Puzzle puzzle;
  read_puzzle_into(puzzle, cards, target, request.game.target);
  return puzzle;
}

/// Only a long text is slow, or a claim of no solution, whose search calls the hook.
Judgement judge_one(std::string_view text, const Puzzle& puzzle, Request& request) {
  constexpr std::size_t kShortText = 16'384;
  Gil gil;
  if (text.size() > kShortText) gil.release();
  request.judging.search.hook = gil.watch();
  Judgement judgement = judge(text, puzzle, request.game.rules, request.judging);
  gil.finish();
  return judgement;
}

py::object check(py::handle answer, py::handle cards, py::handle target, py::handle options) {
  Request request = request_from(Task::check, options);
  return to_python(
      report_of(judge_one(answer_from(answer).text, puzzle_from(cards, target, request), request)));
}

/// The verdict alone, on a text that may start with its prompt.
py::handle grade(py::handle text, py::handle cards, py::handle target, py::handle options) {
  Request request = request_from(Task::check, options, Extract::tag);
  return to_python(
      judge_one(response_in(answer_from(text).text), puzzle_from(cards, target, request), request)
          .verdict);
}

struct Row {
  BorrowedText answer;
  Puzzle puzzle;
  Report report;
};

void judge_rows(std::span<Row> rows, const Request& request) {
  constexpr std::size_t kBlock = 128;  // fewer answers than this are not worth a thread
  without_gil([&](Hook watch) {
    Budget budget(request.limits(std::move(watch)));
    JudgeOptions options = request.judging;
    options.search.hook = [&](const Progress&) {
      return run_until_stopped([&] { budget.check(); });
    };
    const auto judge_block = [&](std::size_t block, unsigned) {
      const std::span rest = rows.subspan(block * kBlock);
      for (Row& row : rest.first(std::min(kBlock, rest.size()))) {
        row.report = report_of(judge(row.answer.text, row.puzzle, request.game.rules, options));
        if (row.report.verdict == Verdict::undecided) budget.check();
      }
      budget.check();
    };
    const Stop stop = run_until_stopped(
        [&] { parallel_for((rows.size() + kBlock - 1) / kBlock, budget, judge_block); });
    if (stop == Stop::memory) throw std::bad_alloc();
    return stop;
  });
}

/// `hands` and `targets` have one item for each answer, or one for all. `targets` may be empty.
py::list check_many(const py::tuple& answers, const py::tuple& hands, const py::tuple& targets,
                    py::handle options) {
  // Rows are judged a chunk at a time, so that they stay in the cache.
  constexpr std::size_t kChunk = 8192;
  const auto item = [](const py::tuple& column, std::size_t at) -> py::handle {
    const auto size = static_cast<std::size_t>(PyTuple_GET_SIZE(column.ptr()));
    return size == 0 ? nullptr : PyTuple_GET_ITEM(column.ptr(), std::min(at, size - 1));
  };
  const Request request = request_from(Task::check_many, options);
  py::list results(answers.size());
  std::vector<Row> rows;
  for (std::size_t first = 0; first < answers.size(); first += kChunk) {
    rows.resize(std::min(kChunk, answers.size() - first));
    for (std::size_t at = first; Row & row : rows) {
      row.answer = answer_from(item(answers, at));
      try {
        read_puzzle_into(row.puzzle, item(hands, at), item(targets, at), request.game.target);
      } catch (const InputError& error) {
        throw InputError(fmt::format("at index {}: {}", at, error.what()));
      } catch (py::error_already_set& error) {
        if (!error.matches(PyExc_ValueError)) throw;
        throw py::value_error(py::str("at index {}: {}").format(at, error.value()));
      }
      ++at;
    }
    judge_rows(rows, request);
    for (std::size_t at = first; Row & row : rows) {
      PyList_SET_ITEM(results.ptr(), at++, to_python(std::move(row.report)).release().ptr());
    }
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
  }
  return results;
}

py::tuple solve_puzzle(py::handle cards, py::handle target, py::handle options) {
  const Request request = request_from(Task::solve, options);
  const Puzzle puzzle = puzzle_from(cards, target, request);
  const Solutions found = without_gil([&](Hook watch) {
    return solve(puzzle, request.game.rules, request.solving, request.limits(std::move(watch)));
  });
  py::object closest = py::none();
  if (found.closest) {
    closest = py::make_tuple(found.closest->expression, found.closest->value.to_string(),
                             found.closest->distance.to_string(), found.closest->proven);
  }
  return py::make_tuple(found.list, found.solvable, found.complete, closest, describe(found.stop));
}

py::tuple deal_puzzles(const py::list& excluded, py::handle options) {
  Request request = request_from(Task::deal, options);
  for (const py::handle each : excluded) {
    const auto pair = each.cast<py::tuple>();
    read_puzzle_into(request.dealing.exclude.emplace_back(), pair[0],
                     pair.size() > 1 ? pair[1].ptr() : nullptr, request.game.target);
  }
  const Deal dealt = without_gil([&](Hook watch) {
    return deal(request.game, request.dealing, request.limits(std::move(watch)));
  });
  py::list rows;
  for (const DealtPuzzle& each : dealt.puzzles) {
    rows.append(py::make_tuple(each.puzzle.cards, each.puzzle.target.to_string(), each.solution,
                               each.difficulty));
  }
  return py::make_tuple(rows, dealt.stop == Stop::none, describe(dealt.stop));
}

std::string evaluate_text(const py::str& expression) {
  return exact_value(answer_from(expression).text);
}

std::string format_text(const py::str& expression, py::handle options) {
  return minimal_form(answer_from(expression).text, request_from(Task::print, options).printing);
}

}  // namespace
}  // namespace make24

PYBIND11_MODULE(_core, module) {
  using namespace make24;
  module.attr("VERSION") = MAKE24_VERSION;
  module.attr("CHECK_OPTIONS") = option_names(Task::check);
  add_judgement_type(module);
  module.def("check", check);
  module.def("grade", grade);
  module.def("check_many", check_many);
  module.def("solve", solve_puzzle);
  module.def("deal", deal_puzzles);
  module.def("evaluate", evaluate_text);
  module.def("minimal", format_text);
}
