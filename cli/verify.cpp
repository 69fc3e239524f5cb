// make24 verify
#include <unistd.h>

#include <algorithm>

#include "api/files/marks/marks_file.hpp"
#include "api/files/results/html_report.hpp"
#include "api/files/results/score_text.hpp"
#include "api/files/results/score_wording.hpp"
#include "api/files/results/summary.hpp"
#include "api/files/results/writers.hpp"
#include "batch/bytes/output_file.hpp"
#include "batch/messages.hpp"
#include "batch/verify_files.hpp"
#include "classroom/marking/messages.hpp"
#include "cli/common_options.hpp"
#include "cli/verify_class.hpp"
#include "cli/verify_options.hpp"
#include "cli/verify_totals.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

class TerminalSink final : public ResultSink {
 public:
  TerminalSink(Output& output, std::optional<Watch>& watch, Voice voice)
      : output_(output), watch_(watch), voice_(voice) {}

  void write(std::string_view results) override {
    if (on_screen_ && watch_) watch_->clear();
    output_.write(results);
    if (on_screen_) output_.flush();
  }
  void flush() override { output_.flush(); }
  void error(const Message& message) override { note(message); }
  void note(const Message& message) override {
    if (watch_) watch_->clear();
    output_.remark(as_remark(message, voice_));
  }

 private:
  Output& output_;
  std::optional<Watch>& watch_;
  Voice voice_;
  bool on_screen_ = Terminal::of_stdout().present;
};

std::unique_ptr<ResultWriter> choose_writer(const Arguments& arguments, VerifyOptions& options) {
  arguments.forbid_together("json", "csv");
  const bool json = arguments.has("json");
  const bool for_people = !json && !arguments.has("csv");
  if (!for_people) std::erase(options.keep, "id");  // it is always kept
  WriterOptions style{.voice = arguments.voice(),
                      .with_file = arguments.operands().size() > 1,
                      .audit = !options.label_field.empty(),
                      .trace = options.trace,
                      .keep = options.keep,
                      .all = arguments.has("all")};
  if (!for_people) {
    if (style.all) arguments.note({RunNote::all_unused, json ? "json" : "csv"});
    return json ? json_results(std::move(style)) : csv_results(std::move(style));
  }
  const Terminal terminal = Terminal::of_stdout();
  for (std::size_t i = 0; i < kVerdictNames.size(); ++i) {
    style.painted_verdicts[i] =
        terminal.paint(colour_of(static_cast<Verdict>(i)), kVerdictNames[i]);
  }
  return text_results(std::move(style));
}

bool asks_for_scores(const VerifyOptions& options) {
  return !options.group_by.empty() || !options.label_field.empty() || !options.pass_at.empty() ||
         options.vote;
}

Exit status_of(const VerifyReport& report, bool exit_zero) {
  const Tally& all = report.totals.all;
  if (report.stop != Stop::none) return Exit::undecided;
  if (report.errors > 0 || all.count(Verdict::bad_row) > 0) return Exit::error;
  if (all.count(Verdict::undecided) > 0) return Exit::undecided;
  return exit_zero || all.count(Verdict::correct) == all.answers() ? Exit::yes : Exit::no;
}

Exit run_verify(const Arguments& arguments, Output& output) {
  Request request = arguments.request();
  VerifyOptions options = read_file_flags(arguments, request);
  const std::unique_ptr<ResultWriter> writer = choose_writer(arguments, options);
  arguments.note_unused(options_unused_on_files(options), RunNote::dealing_unused);
  std::vector<std::string> paths = arguments.operands();
  if (paths.empty()) paths.emplace_back("-");
  std::vector<AnswerFile> files(paths.size());
  std::ranges::transform(paths, files.begin(), AnswerFile::at);

  std::vector<std::string> inputs = paths;
  if (!options.read.join_path.empty()) inputs.push_back(options.read.join_path);
  refuse_output_to_input(inputs);
  std::optional<OutputFile> summary;
  if (const auto path = arguments.text("summary"))
    summary.emplace("summary", *path, inputs, starts_summary);
  ReportFile page(options, paths);
  if (summary && page.is_at(*arguments.text("summary")))
    throw InputError(ReportError::same_as_summary);
  MarksFile marks(options, inputs);
  for (const char* other : {"summary", "report"}) {
    const auto path = arguments.text(other);
    if (path && marks.is_at(*path)) throw InputError(MarkingError::same_file, other);
  }

  const bool typed = std::ranges::count(paths, "-") > 0 && isatty(STDIN_FILENO) == 1;
  if (typed) output.remark(say(RunNote::type_rows, request.voice) + '\n');
  std::optional<Watch> watch;
  if (!typed)
    options.hook = watch.emplace(std::nullopt, request.voice)
                       .hook();  // its bar would be drawn over the typing
  TerminalSink sink(output, watch, request.voice);
  const VerifyReport report = verify_files(files, options, *writer, sink);

  if (watch) watch->clear();
  if (report.stop != Stop::none) sink.note({RunNote::stopped, report.stop});
  std::size_t class_answers = 0;
  for (const auto& book : report.classes) {
    class_answers += book->answers.size();
    if (!arguments.has("json") && !arguments.has("csv")) {
      output.write(describe_pile(*book, options.judge, Terminal::of_stdout(), request.voice));
    }
    output.remark(describe_class(*book, options.judge, Terminal::of_stderr(), request.voice));
  }
  const bool shows_totals =
      report.totals.all.answers() > (asks_for_scores(options) ? 0 : class_answers);
  if (shows_totals) {
    output.remark(describe_totals(report.totals, options, Terminal::of_stderr(), request.voice));
  }
  if (shows_totals || summary || !options.report_path.empty()) {
    if (const std::optional<Message> note = describe_unread(report)) sink.note(*note);
  }
  for (const Message& note : report.notes) sink.note(note);
  if (summary && summary->is_standard_output()) {
    output.write(summary_json(report, options));
  } else if (summary) {
    output.flush();
    summary->write(summary_json(report, options));
  }
  page.write(report, request.voice);
  if (const std::optional<Message> note = marks.write(report, request.voice)) sink.note(*note);
  return status_of(report, arguments.has("exit-zero"));
}

OptionGroup group_of(std::string_view title, FileOptions shared, std::vector<Option> own = {}) {
  std::ranges::copy(file_options(shared), std::back_inserter(own));
  return {title, std::move(own)};
}

}  // namespace

Command verify_command() {
  return {
      "verify",
      "[FILE...]",
      "Judge files of answers: text, CSV, xlsx or JSON",
      {group_of("Input", FileOptions::answers, file_options(FileOptions::puzzles)),
       group_of("Results", FileOptions::results,
                {{"all", "", "Print the correct answers too"},
                 kJsonOption,
                 {"csv", "", "Print CSV"},
                 {"exit-zero", "", "Exit with status 0 even if some answers are wrong"},
                 option_named("threads")}),
       group_of("Totals", FileOptions::totals, {{"summary", "FILE", "Write the totals as JSON"}}),
       group_of("Marking a class", FileOptions::marking), judging_group(), rule_group()},
      {{"make24 verify class.csv", "List the wrong answers, then the totals"},
       {"make24 verify form.xlsx --marks marks.xlsx", "Mark a class, and write its grid"},
       {"make24 verify outputs.jsonl.gz --json > results.jsonl", "One result for each answer"},
       {"make24 verify outputs.jsonl --group-by model --pass-at 1,10", "Compare models"},
       {"make24 verify run.json --rows results --answer-field 'samples.*.text'",
        "Read the rows from inside one JSON document"},
       {"make24 verify outputs.jsonl --compare model --report r.html",
        "Test whether models differ, and draw charts"},
       {"make24 verify outputs.jsonl --audit score", "Find where another checker was wrong"}},
      run_verify};
}

}  // namespace make24
