#include "cli/verify_totals.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/results/wording.hpp"
#include "support/text/ascii.hpp"
#include "support/text/printable.hpp"
#include "terminal/columns.hpp"

namespace make24 {
namespace {

constexpr std::size_t kLongestGroupName = 72;
constexpr std::size_t kLongestBar = 40;

std::string describe_verdicts(const Tally& tally, const Terminal& terminal) {
  std::vector<Verdict> verdicts;
  for (std::size_t i = 0; i < kVerdictNames.size(); ++i) {
    if (tally.verdicts[i] > 0) verdicts.push_back(static_cast<Verdict>(i));
  }
  std::ranges::stable_sort(verdicts, std::greater(), [&](Verdict verdict) {
    return verdict == Verdict::correct ? UINT64_MAX : tally.count(verdict);
  });
  std::vector<Cells> rows;
  rows.reserve(verdicts.size());
  for (const Verdict verdict : verdicts) {
    rows.push_back({"  " + std::string(name_of(verdict)), with_commas(tally.count(verdict)),
                    percent(tally.count(verdict), tally.answers())});
  }
  const std::vector<std::string> lines = align_columns(rows, "<>");
  std::string text;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    text += lines[i];
    if (terminal.present && terminal.width > lines[i].size() + 4) {
      const std::size_t room = std::min(terminal.width - lines[i].size() - 3, kLongestBar);
      const std::string bar = terminal.bar(tally.count(verdicts[i]), tally.answers(), room);
      text += "  " + terminal.paint(colour_of(verdicts[i]), trim(bar));
    }
    text += '\n';
  }
  return text;
}

std::string describe_chance(double chance) { return fmt::format("{:.2f}%", 100 * chance); }

Message describe_pass_at(const Tally& tally, std::uint64_t k) {
  if (const std::optional<double> chance = tally.pass_at(k)) {
    return {TotalsText::pass_at, k, describe_chance(*chance), tally.puzzle_count()};
  }
  if (tally.puzzles.empty()) return {TotalsText::pass_at_without_puzzles, k};
  return {TotalsText::pass_at_too_few_samples, k, tally.fewest_samples()};
}

Message describe_audit(const Tally& tally) {
  return {tally.disagreements() > 0 ? TotalsText::disagreements : TotalsText::no_disagreements,
          tally.labelled, tally.disagreements(), tally.wrongly_accepted, tally.wrongly_rejected};
}

std::string describe_groups(const Totals& totals, const VerifyOptions& options,
                            const Terminal& terminal, Voice voice) {
  const bool audit = !options.label_field.empty();
  const bool ascii = terminal.present && !terminal.unicode;
  Cells header{printable(options.group_by, ascii), say(TotalsText::answers_heading, voice),
               say(TotalsText::correct_heading, voice), say(TotalsText::share_heading, voice)};
  for (const std::uint64_t k : options.pass_at)
    header.push_back(say({TotalsText::pass_at_heading, k}, voice));
  if (audit) header.push_back(say(TotalsText::disagreements_heading, voice));

  std::vector<Cells> rows{header};
  bool undefined = false;
  for (const auto& [name, tally] : totals.groups()) {
    const std::uint64_t correct = tally.count(Verdict::correct);
    Cells row{printable(abbreviate(name, kLongestGroupName), ascii), with_commas(tally.answers()),
              with_commas(correct), percent(correct, tally.answers())};
    for (const std::uint64_t k : options.pass_at) {
      const std::optional<double> chance = tally.pass_at(k);
      undefined |= !chance;
      row.push_back(chance ? describe_chance(*chance) : say(TotalsText::undefined, voice));
    }
    if (audit) row.push_back(with_commas(tally.disagreements()));
    rows.push_back(std::move(row));
  }
  std::vector<std::string> lines = align_columns(rows, "<>");
  lines[0] = terminal.paint(Colour::bold, lines[0]);
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  if (undefined) text += say(TotalsText::pass_at_undefined_in_group, voice) + '\n';
  return text;
}

}  // namespace

Colour colour_of(Verdict verdict) {
  if (verdict == Verdict::correct) return Colour::green;
  return verdict == Verdict::bad_row || verdict == Verdict::undecided ? Colour::yellow
                                                                      : Colour::red;
}

std::string describe_totals(const Totals& totals, const VerifyOptions& options,
                            const Terminal& terminal, Voice voice) {
  const Tally& all = totals.all;
  const std::uint64_t correct = all.count(Verdict::correct);
  const Message score(TotalsText::score, correct, all.answers(), percent(correct, all.answers()));
  std::string text = terminal.paint(Colour::bold, say(score, voice));
  const auto add_line = [&](const Message& message) { text += say(message, voice) + '\n'; };
  text += '\n';
  if (correct < all.answers()) text += describe_verdicts(all, terminal);
  // Samples of different groups, which may be different models, are not pooled here.
  if (options.group_by.empty()) {
    for (const std::uint64_t k : options.pass_at) add_line(describe_pass_at(all, k));
  }
  if (!options.pass_at.empty() && all.without_puzzle > 0) {
    add_line({TotalsText::pass_at_with_bad_rows, all.without_puzzle});
  }
  if (!options.label_field.empty()) {
    add_line(describe_audit(all));
    if (all.labelled < all.answers())
      add_line({TotalsText::unlabelled, all.answers() - all.labelled});
  }
  if (!totals.groups().empty()) text += '\n' + describe_groups(totals, options, terminal, voice);
  return text;
}

}  // namespace make24
