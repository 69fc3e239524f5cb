// make24.verify

#include <pybind11/stl.h>

#include <algorithm>

#include "api/files/marks/marking_options.hpp"
#include "api/files/results/score_text.hpp"
#include "api/files/results/summary.hpp"
#include "api/files/verify.hpp"
#include "api/files/verify_options.hpp"
#include "batch/formats/detect.hpp"
#include "python/gil.hpp"
#include "python/module.hpp"
#include "python/tables.hpp"
#include "python/voice.hpp"

namespace make24 {
namespace {

/// Calls the methods of a `make24._verify._Sink`.
class PythonSink final : public VerifySink {
 public:
  PythonSink(py::handle sink, Voice voice) : sink_(sink), voice_(voice) {}

  void write(std::string_view results) override { call("write", results); }
  void error(const Message& message) override { call("error", say(message, voice_)); }
  void note(const Message& message) override { call("note", say(message, voice_)); }
  void totals(const VerifyReport& report) override {
    if (const std::optional<Message> unread = describe_unread(report)) note(*unread);
  }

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
  std::ranges::copy(marking_options(), std::back_inserter(known));
  return known;
}

/// Gives the summary as JSON. `flags` are the `keywords` as text.
std::string verify_sources(const py::list& sources, py::handle python_sink,
                           const NamedOptions& flags, py::handle keywords) {
  Request common{.voice = voice_of(keywords)};
  apply_options(common, verify_keywords(), flags);
  VerifyRequest request =
      read_verify_request(common, flags, files_from(sources, "<rows>"), ResultFormat::json);
  PythonSink sink(python_sink, common.voice);
  for (const Message& note : common.notes) sink.note(note);

  const VerifyReport report = without_gil([&](Hook watch) {
    request.options.hook = std::move(watch);
    return verify(request, sink);
  });
  return summary_json(report, request.options);
}

}  // namespace

void add_verifying(py::module_& module) {
  set_table_opener(open_table_file);
  module.def("verify", speaking(verify_sources));
}

}  // namespace make24
