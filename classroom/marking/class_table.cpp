#include "classroom/marking/class_table.hpp"

#include <set>

#include "batch/messages.hpp"
#include "batch/run_notes.hpp"
#include "classroom/marking/class_reader.hpp"

namespace make24 {
namespace {

class ClassTable final : public WholeTable {
 public:
  ClassTable(std::string_view file, const VerifyOptions& options, Repeats repeats, Hook hook)
      : other_fields_(options.read.other_fields) {
    book.file = file;
    reader_.emplace(options, repeats, std::move(hook), usage_, book);
  }

  void add(const Record& record, std::uint64_t line) override {
    if (!reader_->add(record, line)) filler_lines_.insert(line);
  }

  std::vector<Message> finish(FieldUsage& usage) override {
    std::vector<Message> notes = reader_->finish();
    reader_.reset();
    usage.add(usage_);
    if (!filler_lines_.empty())
      notes.emplace_back(RunNote::not_answers, listed_lines(filler_lines_));
    return notes;
  }

  [[nodiscard]] std::size_t answer_count() const override { return book.answers.size(); }

  TableAnswer judge(std::size_t place, const JudgeOptions& options) override {
    ClassAnswer& answer = book.answers[place];
    const Submission& submission = book.submissions[answer.submission];
    TableAnswer judged{.row = fields_of(answer),
                       .rules = answer.exercise != nullptr ? &answer.exercise->rules : nullptr,
                       .text = answer.text,
                       .judgement = answer.judgement(options),
                       .sheet = submission.sheet,
                       .line = submission.line,
                       .sample = book.is_form ? book.questions[answer.question].number : 0};
    answer.record(judged.judgement);
    return judged;
  }

  Gradebook book;

 private:
  [[nodiscard]] RowFields fields_of(const ClassAnswer& answer) const {
    const std::vector<FieldValue>& kept = book.submissions[answer.submission].fields;
    const FieldValue pupil = FieldValue::of_text(book.pupils[answer.pupil]);
    RowFields row{.refusal = answer.refusal, .has_puzzle = answer.exercise != nullptr};
    if (row.has_puzzle) row.puzzle = answer.exercise->puzzle;
    row.values.resize(kId);
    row.values.insert(row.values.end(), kept.begin(), kept.end());
    if (book.is_form) row.values[kId] = pupil;
    for (std::size_t i = 0; i < other_fields_.size(); ++i) {
      if (book.names_pupils(other_fields_[i])) row.values[kOtherFields + i] = pupil;
    }
    return row;
  }

  std::vector<std::string> other_fields_;
  FieldUsage usage_;
  std::optional<ClassReader> reader_;  ///< until the table is finished
  std::set<std::uint64_t> filler_lines_;
};

}  // namespace

WholeTableOpener class_opener(MarkingOptions options) {
  return [marking = std::move(options)](std::string_view file, const Record& first_row,
                                        const VerifyOptions& run,
                                        Hook hook) -> std::unique_ptr<WholeTable> {
    if (!marking.as_class && !is_class_row(first_row, run.read)) return nullptr;
    return std::make_unique<ClassTable>(file, run, marking.repeats, std::move(hook));
  };
}

std::vector<Gradebook*> classes_of(const VerifyReport& report) {
  std::vector<Gradebook*> books;
  for (const auto& table : report.tables) books.push_back(&dynamic_cast<ClassTable&>(*table).book);
  return books;
}

MarkCounts marks_of(const VerifyReport& report) {
  MarkCounts marks;
  for (const Gradebook* book : classes_of(report)) {
    for (const ClassAnswer& answer : book->answers) marks.add(answer.mark());
  }
  return marks;
}

std::optional<PupilsAnswer> pupils_answer(const RowResult& result) {
  if (result.table == nullptr) return std::nullopt;
  const Gradebook& book = dynamic_cast<const ClassTable&>(*result.table).book;
  const ClassAnswer& answer = book.answers[result.place];
  return PupilsAnswer{book.pupils[answer.pupil], book.questions[answer.question].number,
                      answer.mark()};
}

}  // namespace make24
