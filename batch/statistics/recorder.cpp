#include "batch/statistics/recorder.hpp"

#include <algorithm>
#include <utility>

#include "batch/statistics/failures.hpp"
#include "solver/listing/distinct.hpp"
#include "support/text/printable.hpp"

namespace make24 {
namespace {

constexpr std::size_t kLongestDetail = 200;

/// The same cards in another order are the same puzzle, unless their order is a rule.
[[gnu::flatten]] Fingerprint fingerprint_of(const Puzzle& puzzle, const Rules& rules) {
  std::uint64_t sum = 0;
  for (const auto& card : puzzle.cards) {
    if (rules.keep_order) sum = scramble(sum);
    sum += scramble(Rational(card).hash());
  }
  return std::max<Fingerprint>(scramble(sum ^ puzzle.target.hash()), 1);
}

Puzzle in_usual_order(Puzzle puzzle, const Rules& rules) {
  if (!rules.keep_order) std::ranges::sort(puzzle.cards);
  return puzzle;
}

/// FNV-1a, as std::hash differs between platforms.
Fingerprint fingerprint_of(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
  return std::max<Fingerprint>(hash, 1);
}

bool has_normal_form(const Judgement& judgement) {
  const auto is_classic = [](const Node& node) {
    return node.is_leaf() || node.precedence() == Precedence::sum ||
           node.precedence() == Precedence::product || node.is(Operator::negate);
  };
  const std::span<const Node> nodes = judgement.tree.nodes();
  return judgement.value && nodes.size() < 2 * kLargestHand &&
         std::ranges::all_of(nodes, is_classic);
}

/// Answers that are the same solution vote together, whether they are right or wrong.
Fingerprint ballot_of(const Judgement& judgement) {
  const Verdict verdict = judgement.verdict;
  if (verdict <= Verdict::no_answer || verdict == Verdict::syntax_error) return 0;
  if (!judgement.tree.empty()) {
    return fingerprint_of(has_normal_form(judgement)
                              ? solution_key(judgement.tree, Distinct::algebraic)
                              : judgement.minimal());
  }
  const bool says_no_solution =
      verdict == Verdict::gave_up || verdict == Verdict::undecided || judgement.correct();
  return fingerprint_of(says_no_solution ? std::string_view() : judgement.answer);
}

}  // namespace

Recorder::Recorder(const RowGrouping& grouping, const VerifyOptions& options, std::string_view file,
                   const Hook& hook, AnswerOutcomes& outcomes)
    : grouping_(grouping),
      options_(options),
      file_(file),
      hook_(hook),
      outcomes_(outcomes),
      has_names_(!grouping.groups.paths().empty() || !grouping.models.paths().empty()),
      names_each_sample_(grouping.uses(MadeField::found_by) || grouping.uses(MadeField::cut_off)) {}

void Recorder::begin_row(const RowFields& row) {
  row_ = &row;
  is_named_ = false;
  outcome_.puzzle = row.has_puzzle ? fingerprint_of(row.puzzle, options_.rules()) : 0;
}

void Recorder::name_groups(const Judgement& judgement) {
  const GroupFields::Maker make = [&](MadeField field) { return make_field(field, judgement); };
  grouping_.groups.name_group(group_, *row_, make);
  grouping_.models.name_group(model_, *row_, make);
  outcome_.group = add_name(group_);
  outcome_.model = add_name(model_);
  is_named_ = !names_each_sample_;
}

std::string Recorder::make_field(MadeField field, const Judgement& judgement) const {
  if (field == MadeField::found_by)
    return judgement.found_by == FoundBy::nothing ? "" : std::string(name_of(judgement.found_by));
  if (field == MadeField::cut_off) return judgement.cut_off ? "true" : "false";
  if (field == MadeField::file) return std::string(file_);
  if (!row_->has_puzzle) return {};
  if (field == MadeField::size) return std::to_string(row_->puzzle.cards.size());
  const Puzzle puzzle = in_usual_order(row_->puzzle, options_.rules());
  if (field == MadeField::puzzle) return print_puzzle(puzzle);
  return std::string(grouping_.levels->name(puzzle, outcome_.puzzle, hook_));
}

void Recorder::record(const RowResult& result, std::string_view output, std::string_view judged) {
  // A row's samples share its names, unless the outcomes so far have been taken.
  if (has_names_ && (!is_named_ || outcomes_.list.empty())) name_groups(result.judgement);
  outcome_.verdict = result.judgement.verdict;
  outcome_.label = result.label;
  if (options_.vote) outcome_.ballot = ballot_of(result.judgement);
  outcomes_.list.push_back(outcome_);
  if (const WorkingAudit* const audit = result.working) {
    outcomes_.workings.push_back(
        {audit->equations.size(), audit->count_false(), audit->first_solution.has_value()});
  }
  if (!options_.report_path.empty()) record_for_report(result, output, judged);
}

Span Recorder::add_name(const std::string& name) {
  const auto begin = static_cast<std::uint32_t>(outcomes_.names.size());
  return {begin, static_cast<std::uint32_t>(outcomes_.names.append(name).size())};
}

void Recorder::record_for_report(const RowResult& result, std::string_view output,
                                 std::string_view judged) {
  outcomes_.puzzles.push_back(in_usual_order(row_->puzzle, options_.rules()));
  if (result.judgement.correct()) return;
  std::string storage;
  outcomes_.failures.push_back(
      {.judgement = result.judgement,
       .file = std::string(file_),
       .sheet = std::string(result.sheet),
       .line = result.line,
       .sample = result.sample,
       .id = abbreviate(result.id.text(storage), kLongestDetail),
       .group = abbreviate(group_.empty() ? model_ : group_, kLongestDetail),
       .puzzle = row_->has_puzzle ? abbreviate(print_puzzle(row_->puzzle), kLongestDetail) : "",
       .output = mark_output(output, judged, result.judgement)});
}

}  // namespace make24
