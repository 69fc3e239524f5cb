#include "batch/verify_files.hpp"

#include <cassert>
#include <utility>

#include "batch/bytes/text_input.hpp"
#include "batch/first_rows.hpp"
#include "batch/formats/detect.hpp"
#include "batch/grader.hpp"
#include "batch/messages.hpp"
#include "batch/ordered_work.hpp"
#include "batch/run_notes.hpp"

namespace make24 {
namespace {

// A batch is long enough to outweigh handing it to a thread, and short enough to stay in its cache.
constexpr std::size_t kBatchBytes = 1U << 17U;
constexpr std::size_t kBatchRows = FirstRows::kMostRows;
/// A question is raised before any result of its batch is written, so the first is a long one.
constexpr std::size_t kFirstBatchBytes = 1U << 21U;
constexpr std::size_t kMostBytesUnderWay = 8U << 20U;
constexpr std::size_t kMostResultBytes = 1U << 19U;
constexpr unsigned kResultsPerPoll = 32;

struct RunStopped {};

/// Empties a buffer, and gives back its memory if one huge row has blown it up.
void recycle(std::string& buffer) {
  buffer.clear();
  if (buffer.capacity() > 2 * kMostResultBytes) buffer.shrink_to_fit();
}

struct RowBatch {
  struct Extent {
    std::size_t length;
    std::uint64_t line;
    bool too_long;
  };
  std::string text;
  std::vector<Extent> rows;
  std::vector<std::size_t> table_answers;  ///< in place of rows: their places in a whole table
  const FileLayout* layout = nullptr;
  Graded graded;
  std::optional<Message> question;
};

/// What stands before the results. It waits for the first file, on which its columns depend.
class ResultsHeading {
 public:
  ResultsHeading(const ResultWriter& writer, ResultSink& sink) : writer_(writer), sink_(sink) {}

  void write_once(bool has_sheets = false) {
    if (std::exchange(written_, true)) return;
    std::string text;
    writer_.begin(text, has_sheets);
    sink_.write(text);
  }

 private:
  const ResultWriter& writer_;
  ResultSink& sink_;
  bool written_ = false;
};

/// One file's way from its source to the sink.
class FileRun {
 public:
  FileRun(const AnswerFile& file, const VerifyOptions& options, const ResultWriter& writer,
          const JoinTable* partners, ResultSink& sink, VerifyReport& report)
      : file_(file),
        options_(options),
        writer_(writer),
        partners_(partners),
        sink_(sink),
        report_(report),
        work_(options.threads, kMostBytesUnderWay,
              {[this](RowBatch& batch) { grade(batch); },
               [this](RowBatch& batch) { deliver(batch); }, [this] { poll(); }}) {}

  /// Returns what is wrong with the file as a whole, if anything. Throws RunStopped.
  std::optional<Message> run(ResultsHeading& heading) {
    std::optional<Message> problem;
    try {
      problem = read_file(heading);
      heading.write_once();
      finish_batches();
    } catch (const Question& question) {
      return question.message();
    }
    if (!problem) problem = problem_of_rows();
    for (const Message& note : notes()) sink_.note({Phrase::at_place, file_.name, note});
    if (problem) return Message(Phrase::at_place, file_.name, *problem);
    if (table_) report_.tables.push_back(std::move(table_));
    return std::nullopt;
  }

  void add_to(FilesSeen& seen) const {
    if (!reader_) return;
    seen.usage.add(usage_);
    seen.formats.insert(reader_->format());
    seen.all_state_encoding &= reader_->states_encoding();
  }

 private:
  /// The rows before any damage are still judged.
  std::optional<Message> read_file(ResultsHeading& heading) {
    try {
      reader_ = file_.open(options_.read, [this](const ReadProgress& read) { on_read(read); });
      heading.write_once(reader_->has_sheets());
      read_rows();
    } catch (const Question&) {
      throw;
    } catch (const InputError& error) {
      return error.message();
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Message> problem_of_rows() const {
    if (rows_ == 0) return FileError::no_rows;
    if (usage_.rows > 0 && usage_.with(kAnswer) == 0) return FileError::no_answers;
    const auto differ = [](const auto& one, const auto& other) {
      return one.second != other.second;
    };
    const auto filter = std::ranges::adjacent_find(usage_.filters, differ);
    if (filter == usage_.filters.end()) return std::nullopt;
    return Message(FieldError::filters_differ, filter->first, std::next(filter)->first);
  }

  [[nodiscard]] std::vector<Message> notes() const {
    std::vector<Message> notes = reader_ ? reader_->notes() : std::vector<Message>();
    notes.insert(notes.end(), table_notes_.begin(), table_notes_.end());
    if (!filler_lines_.empty())
      notes.emplace_back(RunNote::not_answers, listed_lines(filler_lines_));
    if (usage_.filters.size() > 1) notes.emplace_back(RunNote::copies_skipped);
    if (first_rows_ && first_rows_->may_be_document() && reader_->format() >= FileFormat::jsonl) {
      notes.emplace_back(RunNote::large_document);
    }
    return notes;
  }

  void read_rows() {
    std::optional<RawRow> row = reader_->next();
    if (!row) return;
    if (options_.open_table) {
      table_ = options_.open_table(file_.name, reader_->parser()->parse(*row), options_,
                                   [this](const Progress& /*its own*/) { return ask_hook(); });
      if (table_) return read_whole_table(*row);
    }
    first_rows_.emplace(OpenFile{file_.name, *reader_, partners_}, options_.read);
    for (; row; row = reader_->next()) {
      first_rows_->add(*row);
      RowBatch& batch = work_.next();
      batch.text += row->text;
      batch.rows.push_back({row->text.size(), row->line, row->too_long});
      if (row->too_long || batch.text.size() >= batch_bytes_ || batch.rows.size() == kBatchRows)
        submit();
    }
    first_rows_->end();
  }

  void read_whole_table(const RawRow& first) {
    const std::unique_ptr<RecordParser> parser = reader_->parser();
    std::optional<Joiner> joiner;
    if (partners_ != nullptr) joiner.emplace(*partners_);
    for (std::optional<RawRow> row = first; row; row = reader_->next()) {
      const Record& record = parser->parse(*row);
      table_->add(joiner ? joiner->join(record) : record, row->line);
      poll();
    }
    table_notes_ = table_->finish(usage_);
    report_.usage.add(usage_);
    read_ = {.total = table_->answer_count()};
    for (; read_.done < read_.total; ++read_.done) {
      work_.next().table_answers.push_back(static_cast<std::size_t>(read_.done));
      if (work_.next().table_answers.size() == kBatchRows) submit();
    }
    submit();
  }

  void on_read(const ReadProgress& progress) {
    read_ = progress;
    if (progress.paused && !(first_rows_ && first_rows_->leave_doubt())) {
      finish_batches();
      sink_.flush();
    }
    poll();
  }

  void submit() {
    batch_bytes_ = kBatchBytes;
    if (first_rows_) work_.next().layout = first_rows_->layout();
    work_.submit(work_.next().text.size());
  }

  void finish_batches() {
    if (!work_.next().rows.empty()) submit();
    work_.drain();
  }

  /// Whether to go on. Any thread may ask, but only the owner's asks the hook.
  Stop ask_hook() {
    if (!work_.on_owner_thread()) return work_.abandoned() ? Stop::interrupted : Stop::none;
    if (options_.hook && report_.stop == Stop::none) {
      const std::uint64_t done = read_.total > 0 ? read_.done : report_.rows;
      report_.stop =
          options_.hook({.done = done, .total = read_.total, .doing = Activity::verifying});
    }
    return report_.stop;
  }

  void poll() {
    if (ask_hook() != Stop::none) throw RunStopped();
  }

  void grade(RowBatch& batch) {
    unsigned until_poll = kResultsPerPoll;
    JudgeOptions judge_options = options_.judge;
    judge_options.search.hook = [&](const Progress& /*of the search*/) {
      until_poll = 1;  // a search that was cut short must not give a result
      return ask_hook();
    };
    const auto checkpoint = [&] {
      if (batch.graded.results.size() > kMostResultBytes || batch.graded.outcomes.are_many()) {
        work_.deliver_early(batch);
        until_poll = 1;
      }
      if (--until_poll > 0) return;
      until_poll = kResultsPerPoll;
      poll();
    };
    Grader grader(
        {{file_.name, *reader_, partners_, batch.layout}, writer_, report_.totals.grouping},
        options_, std::move(judge_options), batch.graded, checkpoint);
    std::string_view text = batch.text;
    try {
      for (const RowBatch::Extent& row : batch.rows) {
        grader.grade({text.substr(0, row.length), row.line, row.too_long});
        text.remove_prefix(row.length);
      }
    } catch (const Question& question) {
      batch.question = question.message();  // it waits for its turn, as results do
    }
    for (const std::size_t place : batch.table_answers) grader.grade(*table_, place);
    batch.table_answers.clear();
    recycle(batch.text);
    batch.rows.clear();
  }

  void deliver(RowBatch& batch) {
    if (batch.question) throw Question(*batch.question);
    Graded& graded = batch.graded;
    filler_lines_.merge(graded.filler_lines);
    graded.filler_lines.clear();
    report_.cut_off += std::exchange(graded.cut_off, 0);
    if (!graded.results.empty()) sink_.write(graded.results);
    recycle(graded.results);
    report_.totals.add(graded.outcomes);
    report_.rows += graded.rows;
    rows_ += std::exchange(graded.rows, 0);
    report_.usage.add(graded.usage);
    usage_.add(std::exchange(graded.usage, {}));
  }

  const AnswerFile& file_;
  const VerifyOptions& options_;
  const ResultWriter& writer_;
  const JoinTable* partners_;
  ResultSink& sink_;
  VerifyReport& report_;
  std::unique_ptr<RowReader> reader_;
  std::optional<FirstRows> first_rows_;
  std::size_t batch_bytes_ = kFirstBatchBytes;
  ReadProgress read_;
  std::uint64_t rows_ = 0;
  FieldUsage usage_;
  std::unique_ptr<WholeTable> table_;  ///< if the file is read whole
  std::set<std::uint64_t> filler_lines_;
  std::vector<Message> table_notes_;
  OrderedWork<RowBatch> work_;  ///< last, so that its threads end before what they use
};

void run_files(std::span<const AnswerFile> files, const VerifyOptions& options,
               const ResultWriter& writer, ResultsHeading& heading, ResultSink& sink,
               VerifyReport& report) {
  const auto error = [&](const Message& message) {
    ++report.errors;
    sink.error(message);
  };
  std::optional<JoinTable> partners;
  if (!options.read.join_path.empty()) {
    partners.emplace(options.read, [&](const ReadProgress& read) {
      if (options.hook)
        report.stop =
            options.hook({.done = read.done, .total = read.total, .doing = Activity::verifying});
      if (report.stop != Stop::none) throw RunStopped();
    });
    for (const Message& note : partners->notes()) sink.note(note);
  }
  report.stop = report.totals.prepare(options);
  if (report.stop != Stop::none) return;
  FilesSeen seen;
  for (const AnswerFile& file : files) {
    FileRun run(file, options, writer, partners ? &*partners : nullptr, sink, report);
    if (const auto problem = run.run(heading)) error(*problem);
    run.add_to(seen);
  }
  for (const Message& note : unused_options(seen, options.read)) sink.note(note);

  // A slip in a field's name must not pass for a clean audit or for one big group.
  if (seen.usage.rows == 0) return;
  for (std::size_t i = 0; i < options.keep.size(); ++i) {
    if (seen.usage.with(kOtherFields + i) == 0) error({FileError::unknown_field, options.keep[i]});
  }
  if (options.label_field.empty() || report.totals.all.labelled > 0) return;
  error({seen.usage.rows_with.back() > 0 ? FileError::no_labels : FileError::unknown_field,
         options.label_field});
}

}  // namespace

AnswerFile AnswerFile::at(const std::string& path) {
  return {display_name(path),
          [path](const ReadOptions& options, ReadHook hook) {
            return open_rows(open_file(path, std::move(hook)), path, options);
          },
          path};
}

AnswerFile AnswerFile::in_memory(const std::string& name, std::string_view bytes,
                                 std::size_t most_at_once) {
  return {name, [=](const ReadOptions& options, const ReadHook& /*hook*/) {
            return open_rows(open_memory(bytes, most_at_once), name, options);
          }};
}

VerifyReport verify_files(std::span<const AnswerFile> files, VerifyOptions options,
                          const ResultWriter& writer, ResultSink& sink) {
  options.read.other_fields = other_fields(options);
  check_read_options(options.read);
  VerifyReport report{.totals = Totals(options)};
  ResultsHeading heading(writer, sink);
  try {
    run_files(files, options, writer, heading, sink, report);
  } catch (const RunStopped&) {
    assert(report.stop != Stop::none);
  }
  heading.write_once();
  report.totals.finish(options, report.usage);
  if (report.stop == Stop::none) {
    for (const Message& problem : report.totals.problems(options, report.usage)) {
      ++report.errors;
      sink.error(problem);
    }
    report.stop = report.totals.rate_puzzles(options);
  }
  for (const auto& note :
       {fields_note(report.usage), default_target_note(report.usage, options.read),
        cut_off_note(report.cut_off, report.totals.all.answers())}) {
    if (note) report.notes.push_back(*note);
  }
  return report;
}

}  // namespace make24
