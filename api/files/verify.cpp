#include "api/files/verify.hpp"

#include <algorithm>

#include "api/files/marks/marking_options.hpp"
#include "api/files/marks/marks_file.hpp"
#include "api/files/results/html_report.hpp"
#include "api/files/results/score_wording.hpp"
#include "api/files/results/summary.hpp"
#include "api/files/verify_options.hpp"
#include "batch/bytes/output_file.hpp"
#include "batch/messages.hpp"
#include "classroom/marking/class_table.hpp"
#include "classroom/marking/messages.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

std::unique_ptr<ResultWriter> writer_for(const VerifyRequest& request) {
  if (request.format == ResultFormat::text) return text_results(request.style);
  return request.format == ResultFormat::json ? json_results(request.style)
                                              : csv_results(request.style);
}

std::vector<std::string> paths_read(const VerifyRequest& request) {
  std::vector<std::string> paths;
  for (const AnswerFile& file : request.files) paths.push_back(file.path);
  paths.push_back(request.options.read.join_path);
  std::erase(paths, "");
  return paths;
}

/// They are opened before the run, so that a bad path costs no time.
class RunFiles {
 public:
  explicit RunFiles(const VerifyRequest& request)
      : request_(request), inputs_(paths_read(request)), marks_(request.marking, inputs_) {
    const std::string& report_path = request.options.report_path;
    if (request.summary_path) {
      summary_.emplace("summary", *request.summary_path, inputs_, starts_summary);
      if (marks_.is_at(*request.summary_path)) throw InputError(MarkingError::same_file, "summary");
    }
    if (report_path.empty()) return;
    page_.emplace("report", report_path, inputs_, starts_report);
    if (page_->is_standard_output()) throw InputError(ReportError::needs_file);
    if (marks_.is_at(report_path)) throw InputError(MarkingError::same_file, "report");
    if (summary_ && is_same_path(*request.summary_path, report_path))
      throw InputError(ReportError::same_as_summary);
  }

  void write(const VerifyReport& report, ResultSink& sink) {
    const Tally& all = report.totals.all;
    const bool succeeded = report.complete() && all.count(Verdict::bad_row) < all.answers();
    const auto may_write = [&](const OutputFile& file) {
      if (succeeded || !file.has_content()) return true;
      sink.note({ReportError::not_replaced, file.path()});
      return false;
    };
    const Voice voice = request_.style.voice;
    if (const std::optional<Message> note = marks_.write(report, voice)) sink.note(*note);
    if (summary_ && summary_->is_standard_output()) {
      sink.write(summary_json(report, request_.options));
    } else if (summary_ && may_write(*summary_)) {
      summary_->write(summary_json(report, request_.options));
    }
    if (page_ && may_write(*page_))
      page_->write(report_html(report, request_.options, request_.files, voice));
  }

 private:
  const VerifyRequest& request_;
  std::vector<std::string> inputs_;
  MarksFile marks_;
  std::optional<OutputFile> summary_;
  std::optional<OutputFile> page_;
};

}  // namespace

bool VerifyRequest::writes_files() const {
  return summary_path.value_or("-") != "-" || !options.report_path.empty() ||
         !marking.marks_path.empty();
}

VerifyRequest read_verify_request(Request& request, const NamedOptions& given,
                                  std::vector<AnswerFile> files, ResultFormat format) {
  VerifyOptions options = read_verify_options(request, given);
  MarkingOptions marking = read_marking_options(given, options.read);
  if (!marking.marks_path.empty() && files.size() > 1) throw InputError(MarkingError::one_file);
  accept_classes(options, marking);
  if (format != ResultFormat::text) std::erase(options.keep, "id");  // it is always kept
  request.note_unused(options_unused_on_files(options), RunNote::dealing_unused);

  WriterOptions style{.voice = request.voice,
                      .with_file = files.size() > 1,
                      .audit = !options.label_field.empty(),
                      .trace = options.trace,
                      .working = options.working,
                      .keep = options.keep};
  return {.files = std::move(files),
          .options = std::move(options),
          .marking = std::move(marking),
          .format = format,
          .style = std::move(style)};
}

VerifyReport verify(const VerifyRequest& request, VerifySink& sink) {
  RunFiles outputs(request);
  VerifyReport report = verify_files(request.files, request.options, *writer_for(request), sink);
  if (report.stop != Stop::none) sink.note({RunNote::stopped, report.stop});
  sink.totals(report);
  for (const Message& note : report.notes) sink.note(note);
  sink.flush();
  outputs.write(report, sink);
  return report;
}

}  // namespace make24
