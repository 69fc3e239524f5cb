#include "batch/grader.hpp"

#include <algorithm>

#include "batch/fields/samples.hpp"
#include "batch/messages.hpp"

namespace make24 {
namespace {

constexpr int kDeepestLabels = 8;

}  // namespace

std::vector<std::string> other_fields(const VerifyOptions& options) {
  std::vector<std::string> fields = options.keep;
  std::ranges::move(RowGrouping(options).paths(), std::back_inserter(fields));
  if (!options.label_field.empty()) fields.push_back(options.label_field);
  return fields;
}

Grader::Grader(File file, const VerifyOptions& options, JudgeOptions judge_options, Graded& graded,
               std::function<void()> checkpoint)
    : file_(file),
      options_(options),
      judge_options_(std::move(judge_options)),
      graded_(graded),
      checkpoint_(std::move(checkpoint)),
      parser_(file.reader.parser()),
      fields_(options.read, graded.usage),
      recorder_(file.grouping, options, file.name, judge_options_.search.hook, graded.outcomes) {
  if (file.partners != nullptr) joiner_.emplace(*file.partners);
  if (!options.read.answer_pattern.empty()) answer_pattern_.emplace(options.read.answer_pattern);
}

void Grader::grade(const RawRow& raw) {
  const Record& record = parser_->parse(raw);
  const RowFields& row = fields_.read(joiner_ ? joiner_->join(record) : record);
  if (row.is_filler) {
    graded_.filler_lines.insert(raw.line);
    return;
  }
  line_ = raw.line;
  sheet_ = record.sheet;
  read_context(row);
  const FieldValue& answer = row.values[kAnswer];
  if (row.refusal) {
    count_kept_fields(row);
    add_result(row, refusal(row.refusal->kind, row.refusal->why), 0, {}, {});
  } else if (answer.type() == FieldValue::Type::list) {
    for_each_answer(
        answer, row.puzzle.cards.size(),
        [&](std::string_view text, std::uint64_t sample) { grade_answer(row, text, sample); });
  } else {
    grade_answer(row, answer_text(answer, storage_), 0);
  }
  ++graded_.rows;
}

void Grader::grade(Gradebook& book, std::size_t place) {
  ClassAnswer& answer = book.answers[place];
  const Submission& submission = book.submissions[answer.submission];
  const std::string& pupil = book.pupils[answer.pupil];
  const unsigned question = book.questions[answer.question].number;
  RowFields row{.refusal = answer.refusal, .has_puzzle = answer.exercise != nullptr};
  if (row.has_puzzle) row.puzzle = answer.exercise->puzzle;
  row.values.resize(kId);
  row.values.insert(row.values.end(), submission.fields.begin(), submission.fields.end());
  if (book.is_form) row.values[kId] = FieldValue::of_text(pupil);
  for (std::size_t i = 0; i < options_.read.other_fields.size(); ++i) {
    if (book.names_pupils(options_.read.other_fields[i])) {
      row.values[kOtherFields + i] = FieldValue::of_text(pupil);
    }
  }

  const Judgement judgement = answer.judgement(judge_options_);
  answer.record(judgement);
  line_ = submission.line;
  sheet_ = submission.sheet;
  rules_ = row.has_puzzle ? &answer.exercise->rules : &options_.rules;
  in_class_ = {pupil, question, answer.mark()};
  read_context(row);
  add_result(row, judgement, book.is_form ? question : 0, answer.text, answer.text);
  ++graded_.rows;
}

/// A refused row's fields are not counted as it is read, but those that are kept do get written.
void Grader::count_kept_fields(const RowFields& row) {
  std::vector<std::uint64_t>& rows_with = graded_.usage.rows_with;
  rows_with.resize(row.values.size());
  for (std::size_t field = kOtherFields; field < kOtherFields + options_.keep.size(); ++field) {
    if (row.values[field].exists()) ++rows_with[field];
  }
}

void Grader::read_context(const RowFields& row) {
  recorder_.begin_row(row);
  if (!options_.label_field.empty()) {
    const FieldValue label =
        row.has_puzzle && !(row.refusal && row.refusal->kind == Verdict::bad_row)
            ? row.values.back()
            : FieldValue();
    label_ = read_label(label);
    labels_.clear();
    if (label.type() == FieldValue::Type::list) read_labels(label, 0);
  }
}

/// Lists of labels nest as lists of samples do.
void Grader::read_labels(const FieldValue& list, int depth) {
  list.for_each([&](std::string_view /*name*/, const FieldValue& item) {
    if (item.type() == FieldValue::Type::list && depth < kDeepestLabels) {
      read_labels(item, depth + 1);
    } else {
      labels_.push_back(read_label(item));
    }
  });
}

void Grader::grade_answer(const RowFields& row, std::string_view text, std::uint64_t sample) {
  const std::optional<std::string_view> answer =
      answer_pattern_ ? answer_pattern_->find_last(text) : text;
  const Judgement judgement = answer ? judge(*answer, row.puzzle, options_.rules, judge_options_)
                                     : refusal(Verdict::no_answer, FieldError::no_answer_match);
  add_result(row, judgement, sample, text, answer.value_or(text));
  if (judgement.verdict <= Verdict::wrong_cards && looks_cut_off(text)) ++graded_.cut_off;
}

void Grader::add_result(const RowFields& row, const Judgement& judgement, std::uint64_t sample,
                        std::string_view output, std::string_view judged) {
  checkpoint_();
  // A list of one label suits a chat, which is one answer.
  const auto position = static_cast<std::size_t>(std::max<std::uint64_t>(sample, 1) - 1);
  std::optional<bool> label = position < labels_.size() ? labels_[position] : label_;
  if (judgement.verdict == Verdict::undecided) label.reset();  // it can be neither right nor wrong
  const auto kept = std::span(row.values).subspan(kOtherFields, options_.keep.size());
  const std::size_t begin = graded_.results.size();
  RowResult result{file_.name, line_, sample, judgement, row.values[kId], kept, label};
  result.sheet = sheet_;
  result.in_class = in_class_;
  Review reviewed{output};
  if (options_.trace) {
    reviewed.steps = review(judgement, judged, row.puzzle, *rules_, judge_options_).steps;
    result.review = &reviewed;
  }
  file_.writer.row(graded_.results, result);
  if (row.refusal && !in_class_) {
    graded_.refused.push_back(
        {graded_.rows, line_, begin, graded_.results.size(), row.refusal->why});
  }
  recorder_.record(result, output, judged);
}

}  // namespace make24
