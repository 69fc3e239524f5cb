// make24 verify
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "batch/encoding.hpp"
#include "batch/summary.hpp"
#include "batch/verify_files.hpp"
#include "cli/common_options.hpp"
#include "cli/verify_summary.hpp"
#include "cli/verify_totals.hpp"
#include "report/say.hpp"
#include "rules/game.hpp"
#include "rules/puzzle_text.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

class TerminalSink final : public ResultSink {
 public:
  TerminalSink(Output& output, std::optional<Watch>& watch) : output_(output), watch_(watch) {}

  void write(std::string_view results) override {
    if (on_screen_ && watch_) watch_->clear();
    output_.write(results);
    if (on_screen_) output_.flush();
  }
  void flush() override { output_.flush(); }
  void error(std::string_view message) override { note(message); }
  void note(std::string_view message) override {
    if (watch_) watch_->clear();
    output_.remark(fmt::format("make24: {}\n", message));
  }

 private:
  Output& output_;
  std::optional<Watch>& watch_;
  bool on_screen_ = Terminal::of_stdout().present;
};

/// The items of an option that may be repeated, or hold several with commas between.
std::vector<std::string> read_list(const Arguments& arguments, std::string_view option) {
  std::vector<std::string> items;
  for (const std::string& value : arguments.all(option)) {
    for (std::size_t begin = 0; begin <= value.size();) {
      const std::size_t end = std::min(value.find(',', begin), value.size());
      const std::string item(trim(std::string_view(value).substr(begin, end - begin)));
      if (item.empty()) throw InputError(fmt::format("--{} has an empty item", option));
      if (std::ranges::find(items, item) == items.end()) items.push_back(item);
      begin = end + 1;
    }
  }
  return items;
}

/// Empty if the option is not given.
std::string read_name(const Arguments& arguments, std::string_view option) {
  if (arguments.all(option).size() > 1) throw InputError(fmt::format("give --{} once", option));
  const std::optional<std::string> name = arguments.text(option);
  if (name == "") throw InputError(fmt::format("--{} needs a name", option));
  return name.value_or("");
}

ReadOptions read_input_options(const Arguments& arguments, const Game& game) {
  ReadOptions options{.encoding = read_name(arguments, "encoding"),
                      .target = game.target,
                      .cards_field = read_name(arguments, "cards-field"),
                      .target_field = read_name(arguments, "target-field"),
                      .answer_field = read_name(arguments, "answer-field")};
  if (const auto format = arguments.value("format"))
    options.format = format->choice<Format>(kFormatNames);
  if (const auto mark = arguments.value("decimal-mark"))
    options.decimal_mark = mark->choice<DecimalMark>(kDecimalMarkNames);
  if (!options.encoding.empty()) Decoder{options.encoding};  // refuses an unknown name
  if (const std::optional<std::string> cards = arguments.text("cards")) {
    Puzzle puzzle = read_puzzle(*cards, game.target);
    options.cards = std::move(puzzle.cards);
    options.target = std::move(puzzle.target);
  }
  return options;
}

ResultOptions read_result_options(const Arguments& arguments) {
  arguments.forbid_together("json", "csv");
  ResultOptions options{.all = arguments.has("all"), .keep = read_list(arguments, "keep")};
  if (arguments.has("json")) options.style = ResultStyle::json;
  if (arguments.has("csv")) options.style = ResultStyle::csv;
  if (options.style != ResultStyle::plain) std::erase(options.keep, "id");  // it is always kept
  const Terminal terminal = Terminal::of_stdout();
  for (std::size_t i = 0; i < kVerdictNames.size(); ++i) {
    options.painted_verdicts[i] =
        terminal.paint(colour_of(static_cast<Verdict>(i)), kVerdictNames[i]);
  }
  return options;
}

/// A thread reserves address space for its stack and its heap, and a cap on memory counts that.
unsigned read_threads(const Request& request) {
  constexpr std::size_t kBytesPerThread = 64U << 20U;
  const Limits limits = request.limits();
  return std::clamp<std::size_t>(limits.memory / kBytesPerThread, 1, limits.threads);
}

VerifyOptions read_options(const Arguments& arguments) {
  const Request request = arguments.request();
  const Game& game = request.game;
  VerifyOptions options{.read = read_input_options(arguments, game),
                        .rules = game.rules,
                        .judge = request.judging,
                        .results = read_result_options(arguments),
                        .group_by = read_name(arguments, "group-by"),
                        .label_field = read_name(arguments, "audit"),
                        .threads = read_threads(request)};
  for (const std::string& k : read_list(arguments, "pass-at")) {
    options.pass_at.push_back(OptionValue{"pass-at", k}.count(1, UINT32_MAX));
  }
  return options;
}

Exit status_of(const VerifyReport& report, bool exit_zero) {
  const Tally& all = report.totals.all;
  if (report.stop != Stop::none) return Exit::undecided;
  if (report.errors > 0 || all.count(Verdict::bad_row) > 0) return Exit::error;
  if (all.count(Verdict::undecided) > 0) return Exit::undecided;
  return exit_zero || all.count(Verdict::correct) == all.answers() ? Exit::yes : Exit::no;
}

Exit run_verify(const Arguments& arguments, Output& output) {
  VerifyOptions options = read_options(arguments);
  std::vector<std::string> paths = arguments.operands();
  if (paths.empty()) paths.emplace_back("-");
  std::vector<AnswerFile> files(paths.size());
  std::ranges::transform(paths, files.begin(), AnswerFile::at);

  refuse_output_to_input(paths);
  std::optional<SummaryFile> summary;
  if (arguments.has("summary")) summary.emplace(read_name(arguments, "summary"), paths);

  const bool typed = std::ranges::count(paths, "-") > 0 && isatty(STDIN_FILENO) == 1;
  if (typed) output.remark("Type rows such as '3 3 8 8: 8/(3-8/3)', and end with Ctrl-D.\n");
  std::optional<Watch> watch;
  if (!typed) options.hook = watch.emplace().hook();  // its bar would be drawn over the typing
  TerminalSink sink(output, watch);
  const VerifyReport report = verify_files(files, options, sink);

  if (watch) watch->clear();
  if (report.stop != Stop::none) {
    sink.note(fmt::format("{}; the totals are of the answers so far", say(report.stop)));
  }
  if (report.totals.all.answers() > 0) {
    output.remark(describe_totals(report.totals, options, Terminal::of_stderr()));
  }
  if (summary) summary->write(summary_json(report, options), output);
  return status_of(report, arguments.has("exit-zero"));
}

}  // namespace

Command verify_command() {
  return {
      "verify",
      "[FILE...]",
      "Judge files of answers: text, CSV, TSV or JSON, gzipped or not",
      {{"Input",
        {{"format", "FORMAT", "The files' format (default: told from the content)", kFormatNames},
         {"encoding", "NAME", "Such as gb18030 or windows-1252, where it cannot be told"},
         {"decimal-mark", "MARK", "Whether a table's 1,250 is whole (point) or not (comma)",
          kDecimalMarkNames},
         {"cards", "HAND", "The hand for rows that have none"},
         {"cards-field", "FIELD", "Where the cards are: a name or a dotted path"},
         {"target-field", "FIELD", "Where the target is"},
         {"answer-field", "FIELD", "Where the answer, a list of samples or a chat is"}}},
       {"Results",
        {{"all", "", "Print the correct answers too"},
         kJsonOption,
         {"csv", "", "Print CSV"},
         {"keep", "FIELD", "Copy a field into each result; may be repeated"},
         {"exit-zero", "", "Exit with 0 although some answers are wrong"},
         option_named("threads")}},
       {"Totals",
        {{"summary", "FILE", "Write the totals as JSON"},
         {"group-by", "FIELD", "Split the totals by a field"},
         {"pass-at", "K,...", "Add the unbiased pass@k over samples of the same puzzle"},
         {"audit", "FIELD", "List the rows where this existing label disagrees"}}},
       judging_group(),
       rule_group()},
      {{"make24 verify class.csv", "List the wrong answers, then the totals"},
       {"make24 verify outputs.jsonl.gz --json > results.jsonl", "One result for each answer"},
       {"make24 verify outputs.jsonl --group-by model --pass-at 1,10", "Compare models"},
       {"make24 verify outputs.jsonl --audit score", "Find where another checker was wrong"}},
      run_verify};
}

}  // namespace make24
