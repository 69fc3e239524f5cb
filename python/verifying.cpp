#include "python/verifying.hpp"

#include <pybind11/stl.h>

#include <algorithm>

#include "api/files/marks/marks_file.hpp"
#include "api/files/results/html_report.hpp"
#include "api/files/results/score_text.hpp"
#include "api/files/results/summary.hpp"
#include "api/files/results/writers.hpp"
#include "api/files/verify_options.hpp"
#include "batch/formats/detect.hpp"
#include "batch/messages.hpp"
#include "batch/verify_files.hpp"
#include "classroom/marking/messages.hpp"
#include "python/gil.hpp"
#include "python/tables.hpp"
#include "python/voice.hpp"

namespace make24 {
namespace {

/// Calls the methods of a `make24._verify._Sink`.
class PythonSink final : public ResultSink {
 public:
  PythonSink(py::handle sink, Voice voice) : sink_(sink), voice_(voice) {}

  void write(std::string_view results) override { call("write", results); }
  void error(const Message& message) override { call("error", say(message, voice_)); }
  void note(const Message& message) override { call("note", say(message, voice_)); }

 private:
  void call(const char* method, std::string_view text) const {
    const py::gil_scoped_acquire gil;
    // After Ctrl-C, an exception is waiting for the run to end.
    if (PyErr_Occurred() == nullptr) sink_.attr(method)(py::bytes(text.data(), text.size()));
  }

  py::handle sink_;
  Voice voice_;
};

std::vector<Option> verify_keywords() {
  const std::span<const Option> judging = options_for(Task::check_many);
  std::vector<Option> known(judging.begin(), judging.end());
  std::ranges::copy(file_options(), std::back_inserter(known));
  return known;
}

/// `source` is a path, as bytes, or else rows.
AnswerFile answer_file(py::handle source) {
  if (py::isinstance<py::bytes>(source)) return AnswerFile::at(source.cast<std::string>());
  return {"<rows>", [source](const ReadOptions& options, const ReadHook& /*hook*/) {
            return open_rows(open_python_rows(source, options), "", options);
          }};
}

/// Gives the summary as JSON. `flags` are the `keywords` as text.
std::string verify_sources(const py::list& sources, py::handle python_sink,
                           const NamedOptions& flags, py::handle keywords) {
  Request request{.voice = voice_of(keywords)};
  apply_options(request, verify_keywords(), flags);
  VerifyOptions options = read_verify_options(request, flags);
  std::erase(options.keep, "id");  // it is always kept
  std::vector<AnswerFile> files;
  std::vector<std::string> paths;
  for (const py::handle source : sources) {
    files.push_back(answer_file(source));
    paths.push_back(py::isinstance<py::bytes>(source) ? source.cast<std::string>()
                                                      : files.back().name);
  }
  ReportFile page(options, paths);
  MarksFile marks(options, paths);
  if (!options.report_path.empty() && marks.is_at(options.report_path))
    throw InputError(MarkingError::same_file, "report");
  const std::unique_ptr<ResultWriter> writer = json_results({.voice = request.voice,
                                                             .with_file = files.size() > 1,
                                                             .audit = !options.label_field.empty(),
                                                             .trace = options.trace,
                                                             .keep = options.keep});
  PythonSink sink(python_sink, request.voice);
  for (const Message& note : request.notes) sink.note(note);
  std::vector<std::string_view> unused = options_unused_on_files(options);
  std::erase_if(unused, [&](std::string_view name) {
    return std::ranges::count(flags, name, &NamedOptions::value_type::first) == 0;
  });
  if (!unused.empty()) sink.note({RunNote::dealing_unused, unused});

  const VerifyReport report = without_gil([&](Hook watch) {
    options.hook = std::move(watch);
    return verify_files(files, options, *writer, sink);
  });
  if (const std::optional<Message> note = describe_unread(report)) sink.note(*note);
  for (const Message& note : report.notes) sink.note(note);
  page.write(report, request.voice);
  if (const std::optional<Message> note = marks.write(report, request.voice)) sink.note(*note);
  return summary_json(report, options);
}

}  // namespace

void add_verifying(py::module_& module) {
  set_table_opener(open_table_file);
  module.def("verify", speaking(verify_sources));
}

}  // namespace make24
