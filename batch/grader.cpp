#include "batch/grader.hpp"

#include <algorithm>

#include "batch/json_text.hpp"
#include "batch/samples.hpp"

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
  std::vector<std::string> fields = options.results.keep;
  if (!options.group_by.empty()) fields.push_back(options.group_by);
  if (!options.label_field.empty()) fields.push_back(options.label_field);
  return fields;
}

Grader::Grader(File file, const VerifyOptions& options, JudgeOptions judge_options, Graded& graded,
               std::function<void()> checkpoint)
    : file_name_(file.name),
      options_(options),
      judge_options_(std::move(judge_options)),
      graded_(graded),
      checkpoint_(std::move(checkpoint)),
      parser_(file.layout, file.names, options.read),
      writer_(options.results) {
  graded_.rows_with.resize(file.names.field_count());
}

void Grader::grade(const Line& row) {
  const Record& record = parser_.parse(row);
  line_ = row.number;
  read_context(record, record.refusal.value_or(Verdict::no_answer) == Verdict::no_answer);
  const Value answer = as_json_if_list(record.fields[kAnswer]);
  if (record.refusal) {
    add_result(record, refusal(*record.refusal, {Phrase::verbatim, record.message}), 0);
  } else if (is_list_of_samples(answer)) {
    std::uint64_t sample = 0;
    for_each_item(answer.raw, [&](std::string_view /*name*/, std::string_view item) {
      grade_answer(record, {Value::json, item}, ++sample);
    });
  } else {
    grade_answer(record, answer, 0);
  }
  ++graded_.rows;
}

void Grader::read_context(const Record& record, bool has_puzzle) {
  if (!record.guessed_encoding.empty()) graded_.guessed_encodings.insert(record.guessed_encoding);
  if (has_puzzle) {
    ++graded_.rows_with_puzzle;
    for (std::size_t field = 0; field < record.fields.size(); ++field) {
      if (record.fields[field].kind != Value::missing) ++graded_.rows_with[field];
    }
  }
  if (!options_.group_by.empty()) {
    const Value& group = record.fields[kOtherFields + options_.results.keep.size()];
    group_ = group.text(storage_);
    if (group_.empty()) group_ = kNoGroup;
  }
  if (!options_.pass_at.empty()) {
    puzzle_key_ = has_puzzle ? puzzle_key(record.puzzle, options_.rules) : "";
  }
  if (!options_.label_field.empty()) {
    const Value label = has_puzzle ? record.fields.back() : Value{};
    label_ = read_label(label);
    labels_.clear();
    if (!label.raw.starts_with('[')) return;
    for_each_item(label.raw, [this](std::string_view /*name*/, std::string_view item) {
      labels_.push_back(read_label({Value::json, item}));
    });
  }
}

void Grader::grade_answer(const Record& record, const Value& answer, std::uint64_t sample) {
  add_result(record,
             judge(answer_text(answer, storage_), record.puzzle, options_.rules, judge_options_),
             sample);
}

void Grader::add_result(const Record& record, const Judgement& judgement, std::uint64_t sample) {
  checkpoint_();
  // A list of one label suits a chat, which is one answer.
  const std::size_t position = std::max<std::uint64_t>(sample, 1) - 1;
  std::optional<bool> label = position < labels_.size() ? labels_[position] : label_;
  if (judgement.verdict == Verdict::undecided) label.reset();  // it can be neither right nor wrong
  const auto kept = std::span(record.fields).subspan(kOtherFields, options_.results.keep.size());
  writer_.append(graded_.results,
                 {file_name_, line_, sample, judgement, record.fields[kId], kept, label});
  graded_.totals.all.add(judgement.verdict, label, puzzle_key_);
  if (group_.empty()) return;
  // Looked up once a row, and again if the checkpoint has taken the totals.
  if (sample <= 1 || graded_.totals.groups().empty()) group_tally_ = &graded_.totals.group(group_);
  group_tally_->add(judgement.verdict, label, puzzle_key_);
}

}  // namespace make24
