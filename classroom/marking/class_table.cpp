#include "classroom/marking/class_table.hpp"

#include "batch/fields/layout.hpp"
#include "classroom/marking/class_reader.hpp"
#include "classroom/marking/headings.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

class ClassTable final : public WholeTable {
 public:
  ClassTable(std::string_view name, ReadOptions read, MarkingOptions marking, Hook hook)
      : name_(name), read_(std::move(read)), marking_(std::move(marking)), hook_(std::move(hook)) {}

  void add(const Record& record, std::uint64_t line) override { file_.add(record, line); }

  std::vector<Message> finish(FieldUsage& usage) override {
    const ClassLayout layout = find_class_layout(file_, marking_, read_);
    if (!layout.is_settled()) throw InputError(layout.question());
    book = read_gradebook(file_, layout, marking_, read_, hook_);
    book.file = name_;
    for (std::size_t row = 0; row < file_.rows().size(); ++row) fields_.push_back(fields_of(row));
    usage.add(usage_of(layout));
    return book.notes;
  }

  [[nodiscard]] std::size_t answer_count() const override { return book.answers.size(); }

  TableAnswer judge(std::size_t place, const JudgeOptions& options) override {
    ClassAnswer& answer = book.answers[place];
    const Submission& submission = book.submissions[answer.submission];
    TableAnswer judged{.row = {.refusal = answer.refusal, .values = fields_[answer.submission]},
                       .text = answer.text,
                       .judgement = answer.judgement(options),
                       .sheet = submission.sheet,
                       .line = submission.line,
                       .sample = book.is_form ? book.questions[answer.question].number : 0};
    if (answer.exercise != nullptr) {
      judged.row.has_puzzle = true;
      judged.row.puzzle = answer.exercise->puzzle;
      judged.rules = &answer.exercise->rules;
    }
    answer.record(judged.judgement);
    return judged;
  }

  Gradebook book;

 private:
  /// Those that the run keeps or groups by. Under a column of names, a pupil has one spelling.
  std::vector<FieldValue> fields_of(std::size_t row) {
    const FieldValue pupil = FieldValue::of_text(book.pupils[book.submissions[row].pupil]);
    Record record = file_.rows()[row].record;
    record.names.assign(file_.headings().begin(), file_.headings().end());
    std::vector<FieldValue> fields(kId);
    for (const FileLayout::Place& place : find_other_fields(record, read_)) {
      const bool is_pupil =
          fields.size() == kId ? book.is_form : place && book.name_columns.contains(place->path);
      fields.push_back(is_pupil ? pupil : place ? place->in(record, texts_) : FieldValue());
    }
    return fields;
  }

  [[nodiscard]] FieldUsage usage_of(const ClassLayout& layout) const {
    FieldUsage usage{.rows = fields_.size()};
    usage.rows_with.resize(kOtherFields + read_.other_fields.size());
    for (const std::vector<FieldValue>& fields : fields_) {
      for (std::size_t field = 0; field < fields.size(); ++field) {
        if (field < kId || fields[field].exists()) ++usage.rows_with[field];
      }
    }
    std::set<std::uint32_t> rows_without_target;
    for (const ClassAnswer& answer : book.answers) {
      if (answer.exercise == nullptr) continue;
      if (answer.exercise->target_is_default) rows_without_target.insert(answer.submission);
      if (answer.exercise->puzzle.cards == read_.cards) ++usage.default_cards;
    }
    usage.default_targets = rows_without_target.size();
    if (book.is_form) return usage;
    for (const auto& [role, field] :
         {std::pair(ColumnRole::question, kCards), std::pair(ColumnRole::cards, kCards),
          std::pair(ColumnRole::target, kTarget), std::pair(ColumnRole::answer, kAnswer)}) {
      for (const std::size_t column : layout.with_role(role)) {
        usage.sources[field].insert(file_.headings()[column]);
      }
    }
    return usage;
  }

  std::string name_;
  ReadOptions read_;
  MarkingOptions marking_;
  Hook hook_;
  ClassFile file_;
  std::vector<std::vector<FieldValue>> fields_;  ///< of each row
  Scratch texts_;
};

}  // namespace

void accept_classes(VerifyOptions& options, const MarkingOptions& marking) {
  options.read.accepts_header = [marking, read = options.read](auto names) {
    return is_class_header(names, marking, read);
  };
  options.open_table = [marking](std::string_view file, const Record& first_row,
                                 const VerifyOptions& run,
                                 Hook hook) -> std::unique_ptr<WholeTable> {
    if (!marking.as_class && !is_class_header(first_row.names, marking, run.read)) return nullptr;
    return std::make_unique<ClassTable>(file, run.read, marking, std::move(hook));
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
