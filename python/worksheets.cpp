// make24.worksheet

#include <pybind11/stl.h>

#include "api/worksheet/worksheet.hpp"
#include "python/gil.hpp"
#include "python/module.hpp"
#include "python/voice.hpp"

namespace make24 {
namespace {

/// Gives the code, the page and the notes. `given` are the `keywords` as text.
py::tuple make_worksheet(const std::string& hand, const NamedOptions& given, py::handle keywords) {
  std::vector<Option> known = worksheet_options();
  known.insert(known.begin(), rule_options().begin(), rule_options().end());
  for (const char* name : {"lang", "threads", "timeout", "max-memory"}) {
    known.push_back(option_named(name));
  }
  Request request{.voice = voice_of(keywords)};
  apply_options(request, known, given);
  const WorksheetJob job = worksheet_job(request, request.given, hand);
  const WorksheetResult made =
      without_gil([&](Hook watch) { return run(job, request.limits(std::move(watch))); });
  std::vector<std::string> notes;
  for (const Message& note : made.notes) notes.push_back(say(note, request.voice));
  return py::make_tuple(made.sheet.code, made.html, notes);
}

}  // namespace

void add_worksheets(py::module_& module) { module.def("worksheet", speaking(make_worksheet)); }

}  // namespace make24
