// make24 verify
#include <unistd.h>

#include <algorithm>

#include "api/files/marks/marking_options.hpp"
#include "api/files/results/score_text.hpp"
#include "api/files/verify.hpp"
#include "api/files/verify_options.hpp"
#include "batch/bytes/output_file.hpp"
#include "batch/messages.hpp"
#include "classroom/marking/class_table.hpp"
#include "cli/common_options.hpp"
#include "cli/verify_class.hpp"
#include "cli/verify_totals.hpp"

namespace make24 {
namespace {

bool asks_for_scores(const VerifyOptions& options) {
  return !options.group_by.empty() || !options.label_field.empty() || !options.pass_at.empty() ||
         options.vote || options.working;
}

class TerminalSink final : public VerifySink {
 public:
  TerminalSink(const VerifyRequest& request, Output& output, std::optional<Watch>& watch)
      : request_(request), output_(output), watch_(watch) {}

  void write(std::string_view results) override {
    if (on_screen_ && watch_) watch_->clear();
    output_.write(results);
    if (on_screen_) output_.flush();
  }
  void flush() override { output_.flush(); }
  void error(const Message& message) override { note(message); }
  void note(const Message& message) override {
    if (watch_) watch_->clear();
    output_.remark(as_remark(message, request_.style.voice));
  }

  void totals(const VerifyReport& report) override {
    if (watch_) watch_->clear();
    const VerifyOptions& options = request_.options;
    const Voice voice = request_.style.voice;
    std::size_t class_answers = 0;
    for (const Gradebook* book : classes_of(report)) {
      class_answers += book->answers.size();
      if (request_.format == ResultFormat::text)
        output_.write(describe_pile(*book, options.judge, Terminal::of_stdout(), voice));
      output_.remark(describe_class(*book, options.judge, Terminal::of_stderr(), voice));
    }
    const bool has_score =
        report.totals.all.answers() > (asks_for_scores(options) ? 0 : class_answers);
    if (has_score)
      output_.remark(describe_totals(report.totals, options, Terminal::of_stderr(), voice));
    if (has_score || request_.summary_path || !options.report_path.empty()) {
      if (const std::optional<Message> unread = describe_unread(report)) note(*unread);
    }
  }

 private:
  const VerifyRequest& request_;
  Output& output_;
  std::optional<Watch>& watch_;
  bool on_screen_ = Terminal::of_stdout().present;
};

VerifyRequest read_command(const Arguments& arguments) {
  arguments.forbid_together("json", "csv");
  ResultFormat format = arguments.has("json") ? ResultFormat::json : ResultFormat::text;
  if (arguments.has("csv")) format = ResultFormat::csv;
  std::vector<std::string> paths = arguments.operands();
  if (paths.empty()) paths.emplace_back("-");
  std::vector<AnswerFile> files(paths.size());
  std::ranges::transform(paths, files.begin(), AnswerFile::at);

  Request common = arguments.request();
  VerifyRequest request = read_verify_request(common, arguments.given(), std::move(files), format);
  arguments.say_notes(common);
  request.summary_path = arguments.text("summary");
  request.style.all = arguments.has("all");
  if (request.style.all && format != ResultFormat::text)
    arguments.note({RunNote::all_unused, format == ResultFormat::json ? "json" : "csv"});
  const Terminal terminal = Terminal::of_stdout();
  for (std::size_t i = 0; i < kVerdictNames.size(); ++i) {
    request.style.painted_verdicts[i] =
        terminal.paint(colour_of(static_cast<Verdict>(i)), kVerdictNames[i]);
  }
  paths.push_back(request.options.read.join_path);
  refuse_output_to_input(paths);
  return request;
}

Exit status_of(const VerifyReport& report, bool exit_zero) {
  const Tally& all = report.totals.all;
  if (report.stop != Stop::none) return Exit::undecided;
  if (report.errors > 0 || all.count(Verdict::bad_row) > 0) return Exit::error;
  if (all.count(Verdict::undecided) > 0) return Exit::undecided;
  return exit_zero || all.count(Verdict::correct) == all.answers() ? Exit::yes : Exit::no;
}

Exit run_verify(const Arguments& arguments, Output& output) {
  VerifyRequest request = read_command(arguments);
  const Voice voice = request.style.voice;
  if (request.writes_files()) output.outlive_reader();

  // A progress bar would be drawn over the typing.
  std::optional<Watch> watch;
  if (std::ranges::count(request.files, "-", &AnswerFile::path) > 0 && isatty(STDIN_FILENO) == 1) {
    output.remark(say(RunNote::type_rows, voice) + '\n');
  } else {
    request.options.hook = watch.emplace(std::nullopt, voice).hook();
  }
  TerminalSink sink(request, output, watch);
  return status_of(verify(request, sink), arguments.has("exit-zero"));
}

OptionGroup group_of(HelpText title, FileOptions shared, std::vector<Option> own = {}) {
  std::ranges::copy(file_options(shared), std::back_inserter(own));
  return {title, std::move(own)};
}

}  // namespace

Command verify_command() {
  return {
      "verify",
      "[FILE...]",
      {"Judge files of answers: text, CSV, xlsx or JSON", "批改答案文件：文本、CSV、xlsx 或 JSON"},
      {"cards-field", "answer-field", "target", "rules", "marks", "json", "group-by", "pass-at"},
      {group_of({"Input", "输入"}, FileOptions::answers, file_options(FileOptions::puzzles)),
       group_of(
           {"Results", "结果"}, FileOptions::results,
           {{"all", "", {"Print the correct answers too", "答对的也列出"}},
            kJsonOption,
            {"csv", "", {"Print CSV", "输出 CSV"}},
            {"exit-zero",
             "",
             {"Exit with status 0 even if some answers are wrong", "即使有答错的，退出状态也是 0"}},
            option_named("threads")}),
       group_of({"Totals", "统计"}, FileOptions::totals,
                {{"summary", "FILE", {"Write the totals as JSON", "把统计结果写成 JSON"}}}),
       {{"Marking a class", "批改全班"}, {marking_options().begin(), marking_options().end()}},
       judging_group(),
       rule_group()},
      {{"make24 verify class.csv",
        {"List the wrong answers, then the totals", "列出答错的，再给出统计"}},
       {"make24 verify form.xlsx --marks marks.xlsx",
        {"Mark a class, and write its grid", "批改全班的答案，生成成绩表"}},
       {"make24 verify outputs.jsonl.gz --json > results.jsonl",
        {"One result for each answer", "每个答案输出一条结果"}},
       {"make24 verify outputs.jsonl --group-by model --pass-at 1,10",
        {"Compare models", "比较各个模型"}},
       {"make24 verify run.json --rows results --answer-field 'samples.*.text'",
        {"Read the rows from inside one JSON document", "从一个 JSON 文档内部读取各行"}},
       {"make24 verify outputs.jsonl --compare model --report r.html",
        {"Test whether models differ, and draw charts", "检验模型之间有无差异，并画出图表"}},
       {"make24 verify outputs.jsonl --audit score",
        {"Find where another checker was wrong", "找出其他判题程序判错的地方"}}},
      run_verify};
}

}  // namespace make24
