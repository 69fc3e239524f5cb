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

void Grader::grade(WholeTable& table, std::size_t place) {
  const TableAnswer answer = table.judge(place, judge_options_);
  line_ = answer.line;
  sheet_ = answer.sheet;
  rules_ = answer.rules != nullptr ? answer.rules : &options_.rules;
  table_ = &table;
  place_ = place;
  read_context(answer.row);
  add_result(answer.row, answer.judgement, answer.sample, answer.text, answer.text);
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
  result.table = table_;
  result.place = place_;
  Review reviewed{output};
  if (options_.trace) {
    reviewed.steps = review(judgement, judged, row.puzzle, *rules_, judge_options_).steps;
    result.review = &reviewed;
  }
  file_.writer.row(graded_.results, result);
  if (row.refusal && table_ == nullptr) {
    graded_.refused.push_back(
        {graded_.rows, line_, begin, graded_.results.size(), row.refusal->why});
  }
  recorder_.record(result, output, judged);
}

}  // namespace make24
