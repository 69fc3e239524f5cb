#include "batch/grader.hpp"

#include <algorithm>

#include "batch/fields/samples.hpp"

namespace make24 {
namespace {

constexpr std::string_view kNoGroup = "(none)";

/// The same cards in another order are the same puzzle, unless their order is a rule.
std::string puzzle_key(Puzzle puzzle, const Rules& rules) {
  if (!rules.keep_order) std::ranges::sort(puzzle.cards);
  return print_puzzle(puzzle);
}

}  // namespace

std::vector<std::string> other_fields(const VerifyOptions& options) {
  std::vector<std::string> fields = options.keep;
  if (!options.group_by.empty()) fields.push_back(options.group_by);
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
      fields_(options.read, graded.usage) {}

void Grader::grade(const RawRow& raw) {
  const RowFields& row = fields_.read(parser_->parse(raw));
  line_ = raw.line;
  read_context(row);
  const FieldValue& answer = row.values[kAnswer];
  if (row.refusal) {
    add_result(row, refusal(row.refusal->kind, row.refusal->why), 0);
  } else if (is_list_of_samples(answer)) {
    std::uint64_t sample = 0;
    answer.for_each([&](std::string_view /*name*/, const FieldValue& item) {
      grade_answer(row, item, ++sample);
    });
  } else {
    grade_answer(row, answer, 0);
  }
  ++graded_.rows;
}

void Grader::read_context(const RowFields& row) {
  if (!options_.group_by.empty()) {
    const FieldValue& group = row.values[kOtherFields + options_.keep.size()];
    group_ = group.text(storage_);
    if (group_.empty()) group_ = kNoGroup;
  }
  if (!options_.pass_at.empty()) {
    puzzle_key_ = row.has_puzzle ? puzzle_key(row.puzzle, options_.rules) : "";
  }
  if (!options_.label_field.empty()) {
    const FieldValue label = row.has_puzzle ? row.values.back() : FieldValue();
    label_ = read_label(label);
    labels_.clear();
    if (label.type() != FieldValue::Type::list) return;
    label.for_each([this](std::string_view /*name*/, const FieldValue& item) {
      labels_.push_back(read_label(item));
    });
  }
}

void Grader::grade_answer(const RowFields& row, const FieldValue& answer, std::uint64_t sample) {
  add_result(row, judge(answer_text(answer, storage_), row.puzzle, options_.rules, judge_options_),
             sample);
}

void Grader::add_result(const RowFields& row, const Judgement& judgement, std::uint64_t sample) {
  checkpoint_();
  // A list of one label suits a chat, which is one answer.
  const std::size_t position = std::max<std::uint64_t>(sample, 1) - 1;
  std::optional<bool> label = position < labels_.size() ? labels_[position] : label_;
  if (judgement.verdict == Verdict::undecided) label.reset();  // it can be neither right nor wrong
  const auto kept = std::span(row.values).subspan(kOtherFields, options_.keep.size());
  file_.writer.row(graded_.results,
                   {file_.name, line_, sample, judgement, row.values[kId], kept, label});
  graded_.totals.all.add(judgement.verdict, label, puzzle_key_);
  if (group_.empty()) return;
  // Looked up once a row, and again if the checkpoint has taken the totals.
  if (sample <= 1 || graded_.totals.groups().empty()) group_tally_ = &graded_.totals.group(group_);
  group_tally_->add(judgement.verdict, label, puzzle_key_);
}

}  // namespace make24
