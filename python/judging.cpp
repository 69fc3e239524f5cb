#include "python/judging.hpp"

#include <pybind11/stl.h>

#include "api/check.hpp"
#include "api/wording/option_errors.hpp"
#include "api/wording/say.hpp"
#include "api/wording/working_fields.hpp"
#include "grammar/limits.hpp"
#include "python/judgement_type.hpp"
#include "python/module.hpp"
#include "python/voice.hpp"
#include "support/text/character_places.hpp"
#include "support/text/input_error.hpp"
#include "support/work/parallel.hpp"
#include "verify/credit.hpp"

namespace make24 {
namespace {

// ---- One answer

Judgement judge_one(const ModelOutput& output, const Puzzle& puzzle, const Rules& rules,
                    JudgeOptions& options) {
  Gil gil;
  prepare_to_judge(output, options, gil);
  Judgement judgement = judge(output.reply.text, puzzle, rules, options);
  gil.finish();
  return judgement;
}

py::object check(py::handle answer, py::handle cards, py::handle target, py::handle options) {
  Request request = request_from(Task::check, options);
  PackedJudgement result;
  result.assign(judge_one(output_from(answer), puzzle_from(cards, target, request.game),
                          request.game.rules, request.judging),
                request.voice);
  return result.to_python();
}

/// The equations and the first solution, as tuples that make24/_working.py gives names to.
py::tuple working(py::handle answer, py::handle cards, py::handle target, py::handle options) {
  CheckJob job = job_from(cards, target, request_from(Task::check, options));
  const ModelOutput output = output_from(answer);
  const std::string_view text = output.reply.text;
  const std::string reasoning = output.facts.reasoning_apart ? reasoning_from(answer) : "";
  if (reasoning.size() + text.size() > kMaxRowBytes) throw InputError(WorkingText::too_long);
  Gil gil;
  prepare_to_judge(output, job.options, gil);
  const WorkingAudit audit = audit_working(job, run(job, text), text, reasoning);
  gil.finish();

  CharacterPlaces places(audit.text);
  const auto describe = [&](Span span, auto... more) {
    const std::string_view part = span.in(audit.text);
    const Span place = places.of(part);
    return py::make_tuple(lenient_str(part), py::make_tuple(place.begin, place.end), more...);
  };
  py::list equations;
  for (const auto& [span, is_true] : audit.equations) equations.append(describe(span, is_true));
  return py::make_tuple(
      equations, audit.first_solution ? py::object(describe(*audit.first_solution)) : py::none());
}

int grade_with_options(py::handle response, py::handle cards, py::handle target,
                       py::handle options) {
  Request request = request_from(Task::check, options);
  return grade(response, puzzle_from(cards, target, request.game), request.game.rules,
               std::move(request.judging));
}

// ---- compute_score(solution_str, ground_truth)
//
// A trainer makes this call millions of times, and a Python frame and pybind11's dispatch would add
// half to its cost. Any other call goes to the function of that name in make24/rewards.py.

/// Set on import, and never freed.
struct Shortcut {
  py::object in_python;
  py::list scores;  ///< by verdict
  py::str numbers{"numbers"};
  py::str target{"target"};
  std::string doc;
  Game classic;
}* shortcut = nullptr;

bool has_usual_arguments(Py_ssize_t positional, PyObject* keywords) {
  constexpr std::array kNames{"solution_str", "ground_truth"};
  const Py_ssize_t named = keywords == nullptr ? 0 : PyTuple_GET_SIZE(keywords);
  if (positional + named != std::ssize(kNames)) return false;
  for (Py_ssize_t at = 0; at < named; ++at) {
    PyObject* const name = PyTuple_GET_ITEM(keywords, at);
    if (PyUnicode_CompareWithASCIIString(name, kNames[positional + at]) != 0) return false;
  }
  return true;
}

PyObject* compute_score(PyObject*, PyObject* const* arguments, Py_ssize_t positional,
                        PyObject* keywords) try {
  if (has_usual_arguments(positional, keywords) && PyDict_CheckExact(arguments[1])) {
    const auto field = [&](const py::str& name) {
      return py::reinterpret_borrow<py::object>(PyDict_GetItem(arguments[1], name.ptr()));
    };
    if (const py::object cards = field(shortcut->numbers), target = field(shortcut->target);
        cards && target) {
      const int verdict =
          grade(arguments[0], puzzle_from(cards, target, shortcut->classic), {}, {Extract::tag});
      return py::handle(PyList_GET_ITEM(shortcut->scores.ptr(), verdict)).inc_ref().ptr();
    }
  }
  return PyObject_Vectorcall(shortcut->in_python.ptr(), arguments, positional, keywords);
} catch (py::error_already_set& error) {
  error.restore();
  return nullptr;
} catch (const InputError& error) {
  return PyErr_Format(PyExc_ValueError, "%s", say(error.message(), kPythonVoice).c_str());
} catch (const std::bad_alloc&) {
  return PyErr_NoMemory();
} catch (const std::exception& error) {
  return PyErr_Format(PyExc_RuntimeError, "%s", error.what());
}

py::object with_shortcut(const py::function& in_python, const py::list& scores, std::string doc) {
  static PyMethodDef definition{
      "compute_score", reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(compute_score)),
      METH_FASTCALL | METH_KEYWORDS};
  shortcut = new Shortcut{.in_python = in_python, .scores = scores, .doc = std::move(doc)};
  definition.ml_doc = shortcut->doc.c_str();
  PyObject* const built_in =
      PyCFunction_NewEx(&definition, nullptr, in_python.attr("__module__").ptr());
  if (built_in == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(built_in);
}

// ---- Many answers

struct Row {
  ModelOutput output;
  Puzzle puzzle;
  PackedJudgement result;
};

void judge_rows(std::span<Row> rows, const Request& request) {
  constexpr std::size_t kBlock = 64;  // fewer answers than this are not worth a thread
  without_gil([&](Hook watch) {
    Budget budget(request.limits(std::move(watch)));
    const auto judge_block = [&](std::size_t block, unsigned) {
      JudgeOptions options = request.judging;
      options.search.hook = [&](const Progress&) {
        return run_until_stopped([&] { budget.check(); });
      };
      const std::span rest = rows.subspan(block * kBlock);
      for (Row& row : rest.first(std::min(kBlock, rest.size()))) {
        options.output = row.output.facts;
        const Judgement judgement =
            judge(row.output.reply.text, row.puzzle, request.game.rules, options);
        if (judgement.verdict == Verdict::undecided) budget.check();
        row.result.assign(judgement, request.voice);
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
  // Rows are judged a chunk at a time, so that they stay in the cache and reuse their memory.
  constexpr std::size_t kChunk = 4096;
  const auto item = [](const py::tuple& column, std::size_t at) -> py::handle {
    const auto size = static_cast<std::size_t>(PyTuple_GET_SIZE(column.ptr()));
    return size == 0 ? nullptr : PyTuple_GET_ITEM(column.ptr(), std::min(at, size - 1));
  };
  const Request request = request_from(Task::check_many, options);
  py::list results(answers.size());
  std::vector<Row> rows;
  for (std::size_t first = 0; first < answers.size(); first += kChunk) {
    rows.resize(std::min(kChunk, answers.size() - first));
    std::size_t at = first;
    try {
      for (Row& row : rows) {
        row.output = output_from(item(answers, at));
        read_puzzle_into(row.puzzle, item(hands, at), item(targets, at), request.game);
        ++at;
      }
    } catch (const InputError& error) {
      throw InputError(OptionError::at_index, at, error.message());
    } catch (py::error_already_set& error) {
      if (!error.matches(PyExc_ValueError)) throw;
      throw py::value_error(py::str("at index {}: {}").format(at, error.value()));
    }
    judge_rows(rows, request);
    at = first;
    for (const Row& row : rows) {
      PyList_SET_ITEM(results.ptr(), at++, row.result.to_python().release().ptr());
    }
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
  }
  return results;
}

}  // namespace

CheckJob job_from(py::handle cards, py::handle target, const Request& request) {
  return {puzzle_from(cards, target, request.game), request.game.rules, request.judging};
}

int grade(py::handle response, const Puzzle& puzzle, const Rules& rules, JudgeOptions options) {
  return static_cast<int>(
      verdict_to_reward(judge_one(output_from(response), puzzle, rules, options)));
}

void prepare_to_judge(const ModelOutput& output, JudgeOptions& options, Gil& gil) {
  // Only a long text is slow, or a search, which calls the hook.
  constexpr std::size_t kShortText = 16'384;
  if (output.reply.text.size() > kShortText) gil.release();
  options.search.hook = gil.watch();
  options.output = output.facts;
}

void add_judging(py::module_& module) {
  module.def("check", speaking(check));
  module.def("working", speaking(working));
  module.def("grade", speaking(grade_with_options));
  module.def("with_shortcut", with_shortcut);
  module.def("check_many", speaking(check_many));
}

}  // namespace make24
