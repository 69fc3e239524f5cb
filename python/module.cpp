// make24._core. Its functions take every argument by position, which is far quicker; the signatures
// and docstrings that users see are in the package make24/.
#include <pybind11/stl.h>

#include "api/expression.hpp"
#include "api/wording/say.hpp"
#include "python/arguments.hpp"
#include "python/gil.hpp"
#include "python/judgement_type.hpp"
#include "python/module.hpp"
#include "python/voice.hpp"
#include "support/text/input_error.hpp"

/// The program's `main`, which CMakeLists.txt compiles once more under this name.
int make24_main(int argc, char** argv);

namespace make24 {
namespace {

std::vector<std::string> keywords_for(Task task) {
  std::vector<std::string> names;
  for (const Option& option : options_for(task))
    std::ranges::replace(names.emplace_back(option.name), '-', '_');
  return names;
}

/// Whether `2025` is four cards.
bool reads_digits(py::handle options) { return request_from(Task::check, options).game.of_digits; }

std::string evaluate_text(const py::str& expression, py::handle options) {
  return exact_value(text_from(expression).text, request_from(Task::print, options).game.rules);
}

std::string format_text(const py::str& expression, py::handle options) {
  const Request request = request_from(Task::print, options);
  return minimal_form(text_from(expression).text, request.printing, request.game.rules);
}

/// For the wheel's command. Gives the exit status. `words` start with the program's name.
int run_program(std::vector<std::string> words) {
  std::vector<char*> argv;
  argv.reserve(words.size() + 1);
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);
  return make24_main(static_cast<int>(words.size()), argv.data());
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
  add_judgement_type(module);
  add_judging(module);
  add_rewarding(module);
  add_datasets(module);
  add_tracing(module);
  add_verifying(module);
  add_searching(module);
  add_worksheets(module);
  module.def("reads_digits", speaking(reads_digits));
  module.def("evaluate", speaking(evaluate_text));
  module.def("minimal", speaking(format_text));
  module.def("run_program", run_program);
}
