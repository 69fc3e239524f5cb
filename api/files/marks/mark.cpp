#include "api/files/marks/mark.hpp"

#include <algorithm>

#include "api/files/marks/marking_options.hpp"
#include "api/files/verify_options.hpp"
#include "batch/messages.hpp"
#include "classroom/marking/class_reader.hpp"
#include "classroom/marking/class_table.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

MarkResult read_table(const AnswerFile& file, const ReadOptions& read) {
  MarkResult result;
  const std::unique_ptr<RowReader> reader = file.open(read, {});
  std::unique_ptr<RecordParser> parser;
  while (const std::optional<RawRow> row = reader->next()) {
    if (!parser) parser = reader->parser();
    result.table.add(parser->parse(*row), row->line);
  }
  if (result.table.rows().empty()) throw InputError(FileError::no_rows);
  if (result.table.headings().empty()) throw InputError(FileError::no_header);
  result.notes = reader->notes();
  return result;
}

/// Under headings that say nothing to us, there is still a table to show to the teacher.
MarkResult read_any_table(const AnswerFile& file, ReadOptions read) {
  try {
    return read_table(file, read);
  } catch (const InputError&) {
    read.accepts_header = [](std::span<const std::string_view> names) {
      return std::ssize(names) - std::ranges::count(names, "") > 1;
    };
    return read_table(file, read);
  }
}

}  // namespace

MarkJob mark_job(Request& request, const NamedOptions& given, AnswerFile file) {
  VerifyOptions options = read_verify_options(request, given);
  MarkingOptions marking = read_marking_options(given, options.read);
  marking.as_class = true;
  accept_classes(options, marking);
  return {std::move(file), std::move(options.read), std::move(marking), std::move(options.judge)};
}

MarkResult run(const MarkJob& job, const Hook& hook) {
  MarkResult result = read_any_table(job.file, job.read);
  result.layout = find_class_layout(result.table, job.marking, job.read);
  if (!result.layout.is_settled()) return result;

  Gradebook book = read_gradebook(result.table, result.layout, job.marking, job.read, hook);
  Progress progress{.total = book.answers.size(), .doing = Activity::verifying};
  for (ClassAnswer& answer : book.answers) {
    if (hook(progress) != Stop::none) return result;
    answer.record(answer.judgement(job.judge));
    ++progress.done;
  }
  result.book = std::move(book);
  return result;
}

}  // namespace make24
