#include "batch/grader.hpp"

#include <algorithm>

#include "batch/messages.hpp"
#include "support/text/ascii.hpp"
#include "verify/extract/chat.hpp"

namespace make24 {
namespace {

/// `length` as a reason to stop, or `true` under `truncated`.
bool says_cut_off(const FieldValue& reason) {
  if (reason.is_blank()) return false;
  std::string storage;
  const std::string_view text = reason.text(storage);
  return means_cut_off(text) || equal_ignoring_case(text, "true");
}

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
      unpacker_(file.rows, options.read, graded.usage),
      recorder_(file.grouping, options, file.rows.name, judge_options_.search.hook,
                graded.outcomes) {
  if (!options.read.answer_pattern.empty()) answer_pattern_.emplace(options.read.answer_pattern);
}

void Grader::grade(const RawRow& raw) {
  const RowFields& row = unpacker_.unpack(raw);
  if (row.is_filler) graded_.filler_lines.insert(raw.line);
  if (row.is_filler || row.is_copy) return;
  line_ = raw.line;
  sheet_ = unpacker_.sheet();
  read_context(row);
  if (row.refusal) {
    add_result(row, refusal(row.refusal->kind, row.refusal->why), 0, {}, {});
  } else {
    judge_options_.reasoning =
        row.prompt_opens_reasoning ? Reasoning::open : options_.judge.reasoning;
    reasonings_.assign(row.reasoning);
    stop_reasons_.assign(row.stop_reason);
    for_each_answer(
        row.values[kAnswer], row.puzzle.cards.size(),
        [&](std::string_view text, std::uint64_t sample, OutputFacts facts, const ChatValue* chat) {
          if (options_.working) read_reasoning(sample, chat);
          grade_answer(row, text, sample, facts);
        });
  }
  ++graded_.rows;
}

void Grader::grade(WholeTable& table, std::size_t place) {
  const TableAnswer answer = table.judge(place, judge_options_);
  line_ = answer.line;
  sheet_ = answer.sheet;
  rules_ = answer.rules != nullptr ? answer.rules : &options_.rules();
  table_ = &table;
  place_ = place;
  read_context(answer.row);
  add_result(answer.row, answer.judgement, answer.sample, answer.text, answer.text);
  ++graded_.rows;
}

void Grader::read_context(const RowFields& row) {
  recorder_.begin_row(row);
  reasoning_.clear();
  if (options_.label_field.empty()) return;
  const bool is_judged = row.has_puzzle && !(row.refusal && row.refusal->kind == Verdict::bad_row);
  labels_.assign(is_judged ? row.values.back() : FieldValue());
}

void Grader::read_reasoning(std::uint64_t sample, const ChatValue* chat) {
  reasoning_ = chat != nullptr ? reasoning_in(*chat) : "";
  const FieldValue field = reasonings_.at(sample);
  if (std::string storage; reasoning_.empty() && field.type() == FieldValue::Type::text)
    reasoning_ = field.text(storage);
}

void Grader::grade_answer(const RowFields& row, std::string_view text, std::uint64_t sample,
                          OutputFacts facts) {
  facts.cut_off |= says_cut_off(stop_reasons_.at(sample));
  const FieldValue reasoning = reasonings_.at(sample);
  facts.reasoning_apart |= reasoning.type() == FieldValue::Type::text && !reasoning.is_blank();
  judge_options_.output = facts;
  const std::optional<std::string_view> answer =
      answer_pattern_ ? answer_pattern_->find_last(text) : text;
  const Judgement judgement = answer ? judge(*answer, row.puzzle, options_.rules(), judge_options_)
                                     : refusal(Verdict::no_answer, FieldError::no_answer_match);
  add_result(row, judgement, sample, text, answer.value_or(text));
  if (judgement.cut_off || facts.cut_off) ++graded_.cut_off;
}

void Grader::add_result(const RowFields& row, const Judgement& judgement, std::uint64_t sample,
                        std::string_view output, std::string_view judged) {
  checkpoint_();
  // An undecided answer can be neither right nor wrong.
  const bool takes_label = !options_.label_field.empty() && judgement.verdict != Verdict::undecided;
  const std::optional<bool> label = takes_label ? read_label(labels_.at(sample)) : std::nullopt;
  const auto kept = std::span(row.values).subspan(kOtherFields, options_.keep.size());
  RowResult result{file_.rows.name, line_, sample, judgement, row.values[kId], kept, label};
  result.sheet = sheet_;
  result.table = table_;
  result.place = place_;
  Review reviewed{output};
  if (options_.trace) {
    reviewed.steps = review(judgement, judged, row.puzzle, *rules_, judge_options_).steps;
    result.review = &reviewed;
  }
  if (options_.working) {
    working_ =
        audit_working({judgement, output, judged, reasoning_}, row.puzzle, *rules_, judge_options_);
    result.working = &working_;
  }
  file_.writer.row(graded_.results, result);
  recorder_.record(result, output, judged);
}

}  // namespace make24
