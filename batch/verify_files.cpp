#include "batch/verify_files.hpp"

#include <fmt/format.h>

#include <utility>

#include "batch/grader.hpp"
#include "batch/ordered_work.hpp"
#include "batch/row_reader.hpp"
#include "report/say.hpp"
#include "support/text/printable.hpp"

namespace make24 {
namespace {

// A batch is long enough to outweigh handing it to a thread, and short enough to stay in its cache.
constexpr std::size_t kBatchBytes = 1U << 17U;
constexpr std::size_t kBatchRows = 1024;
constexpr std::size_t kMostBytesUnderWay = 8U << 20U;
constexpr std::size_t kMostResultBytes = 1U << 19U;
constexpr unsigned kResultsPerPoll = 32;

struct RunStopped {};

/// Empties a buffer, and gives back its memory if one huge row has blown it up.
void recycle(std::string& buffer) {
  buffer.clear();
  if (buffer.capacity() > 2 * kMostResultBytes) buffer.shrink_to_fit();
}

struct Batch {
  struct Row {
    std::size_t length;
    std::uint64_t line;
    bool too_long;
  };
  std::string text;
  std::vector<Row> rows;
  Graded graded;
};

/// One file's way from its source to the sink.
class FileRun {
 public:
  FileRun(const AnswerFile& file, const VerifyOptions& options, const FieldNames& names,
          ResultSink& sink, VerifyReport& report)
      : file_(file),
        options_(options),
        names_(names),
        sink_(sink),
        report_(report),
        rows_with_(names.field_count()),
        work_(options.threads, kMostBytesUnderWay,
              {[this](Batch& batch) { grade(batch); }, [this](Batch& batch) { deliver(batch); },
               [this] { poll(); }}) {}

  /// Returns what is wrong with the file as a whole, if anything. Throws RunStopped.
  std::optional<std::string> run() {
    std::optional<std::string> problem;
    try {
      read_rows();
    } catch (const InputError& error) {
      problem = say(error.message());
    }
    finish_batches();
    for (const std::string_view encoding : guessed_encodings_) {
      sink_.note(
          fmt::format("{}: rows that are not UTF-8 were read as {}; --encoding names another",
                      file_.name, encoding));
    }
    if (problem) return problem;
    if (rows_ == 0) return "there are no rows to judge";
    if (rows_with_puzzle_ > 0 && rows_with_[kAnswer] == 0) {
      return "no row has a field for the answer; name it with --answer-field";
    }
    return std::nullopt;
  }

  [[nodiscard]] std::uint64_t rows_with_puzzle() const { return rows_with_puzzle_; }
  [[nodiscard]] std::uint64_t rows_with(std::size_t field) const { return rows_with_[field]; }

 private:
  void read_rows() {
    RowReader reader(file_.open([this](const ReadProgress& progress) { on_read(progress); }),
                     file_.name, names_, options_.read);
    layout_ = reader.layout();
    while (const std::optional<Line> row = reader.next()) {
      Batch& batch = work_.next();
      batch.text += row->text;
      batch.rows.push_back({row->text.size(), row->number, row->too_long});
      if (batch.text.size() >= kBatchBytes || batch.rows.size() == kBatchRows) submit();
    }
  }

  void on_read(const ReadProgress& progress) {
    read_ = progress;
    if (progress.paused) {
      finish_batches();
      sink_.flush();
    }
    poll();
  }

  void submit() { work_.submit(work_.next().text.size()); }

  void finish_batches() {
    if (!work_.next().rows.empty()) submit();
    work_.drain();
  }

  /// Whether to go on. Any thread may ask, but only the owner's asks the hook.
  Stop ask_hook() {
    if (!work_.on_owner_thread()) return work_.abandoned() ? Stop::interrupted : Stop::none;
    if (options_.hook && report_.stop == Stop::none) {
      const std::uint64_t done = read_.total > 0 ? read_.done : report_.rows;
      report_.stop = options_.hook({"verifying", done, read_.total});
    }
    return report_.stop;
  }

  void poll() {
    if (ask_hook() != Stop::none) throw RunStopped();
  }

  void grade(Batch& batch) {
    unsigned until_poll = kResultsPerPoll;
    JudgeOptions judge_options = options_.judge;
    judge_options.search.hook = [&](const Progress& /*of the search*/) {
      until_poll = 1;  // a search that was cut short must not give a result
      return ask_hook();
    };
    const auto checkpoint = [&] {
      if (batch.graded.results.size() > kMostResultBytes) {
        work_.deliver_early(batch);
        until_poll = 1;
      }
      if (--until_poll > 0) return;
      until_poll = kResultsPerPoll;
      poll();
    };
    Grader grader({file_.name, layout_, names_}, options_, std::move(judge_options), batch.graded,
                  checkpoint);
    std::string_view text = batch.text;
    for (const Batch::Row& row : batch.rows) {
      grader.grade({text.substr(0, row.length), row.line, row.too_long});
      text.remove_prefix(row.length);
    }
    recycle(batch.text);
    batch.rows.clear();
  }

  void deliver(Batch& batch) {
    Graded& graded = batch.graded;
    if (!graded.results.empty()) sink_.write(graded.results);
    recycle(graded.results);
    report_.totals.add(std::exchange(graded.totals, {}));
    report_.rows += graded.rows;
    rows_ += std::exchange(graded.rows, 0);
    rows_with_puzzle_ += std::exchange(graded.rows_with_puzzle, 0);
    for (std::size_t field = 0; field < rows_with_.size(); ++field) {
      rows_with_[field] += std::exchange(graded.rows_with[field], 0);
    }
    guessed_encodings_.merge(graded.guessed_encodings);
  }

  const AnswerFile& file_;
  const VerifyOptions& options_;
  const FieldNames& names_;
  ResultSink& sink_;
  VerifyReport& report_;
  Layout layout_;
  ReadProgress read_;
  std::uint64_t rows_ = 0;
  std::uint64_t rows_with_puzzle_ = 0;
  std::vector<std::uint64_t> rows_with_;
  std::set<std::string_view> guessed_encodings_;
  OrderedWork<Batch> work_;  ///< last, so that its threads end before what they use
};

}  // namespace

AnswerFile AnswerFile::at(const std::string& path) {
  return {display_name(path), [path](ReadHook hook) { return open_file(path, std::move(hook)); }};
}

AnswerFile AnswerFile::in_memory(std::string name, std::string_view bytes,
                                 std::size_t most_at_once) {
  return {std::move(name), [=](const ReadHook&) { return open_memory(bytes, most_at_once); }};
}

VerifyReport verify_files(std::span<const AnswerFile> files, VerifyOptions options,
                          ResultSink& sink) {
  const std::vector<std::string>& others = options.read.other_fields = other_fields(options);
  options.results.audit = !options.label_field.empty();
  options.results.with_file = files.size() > 1;
  const FieldNames names(options.read);
  VerifyReport report;
  const auto error = [&](std::string_view message) {
    ++report.errors;
    sink.error(message);
  };

  sink.write(ResultWriter(options.results).header());
  std::uint64_t rows_with_puzzle = 0;
  std::vector<std::uint64_t> rows_with(others.size());
  for (const AnswerFile& file : files) {
    FileRun run(file, options, names, sink, report);
    try {
      if (const auto problem = run.run()) error(fmt::format("{}: {}", file.name, *problem));
    } catch (const RunStopped&) {
      return report;
    }
    rows_with_puzzle += run.rows_with_puzzle();
    for (std::size_t i = 0; i < others.size(); ++i) rows_with[i] += run.rows_with(kOtherFields + i);
  }

  // A slip in a field's name must not pass for a clean audit or for one big group.
  if (rows_with_puzzle == 0) return report;
  for (std::size_t i = 0; i < others.size(); ++i) {
    if (rows_with[i] == 0) error("no row has a field " + quote(others[i]));
  }
  if (options.results.audit && rows_with.back() > 0 && report.totals.all.labelled == 0) {
    error(quote(options.label_field) + " holds no labels such as true, false, 1 or 0");
  }
  return report;
}

}  // namespace make24
