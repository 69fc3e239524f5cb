#include "cli/verify_totals.hpp"

#include <algorithm>

#include "api/files/results/score_text.hpp"
#include "api/files/results/score_wording.hpp"
#include "api/files/results/wording.hpp"
#include "repl/terminal/columns.hpp"
#include "support/text/ascii.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMostTableRows = 10'000;
/// With fewer answers, an interval says only that little is known.
constexpr std::uint64_t kLeastForIntervals = 30;
constexpr std::size_t kLongestBar = 40;

std::string describe_verdicts(const Tally& tally, const Terminal& terminal) {
  const std::vector<Verdict> verdicts = verdicts_by_count(tally);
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

std::string describe_table(const ScoreTable& table, std::string_view alignment,
                           const Terminal& terminal, Voice voice) {
  std::string text = '\n' + draw_table(table.rows, alignment, terminal);
  for (const Message& note : table.notes) text += say(note, voice) + '\n';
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
  const TableStyle style{.voice = voice,
                         .ascii = terminal.present && !terminal.unicode,
                         .with_intervals = all.answers() >= kLeastForIntervals,
                         .most_rows = kMostTableRows};
  if (style.with_intervals)
    add_line({ScoreText::interval, describe_range(accuracy(all).value().interval)});
  if (correct < all.answers()) text += describe_verdicts(all, terminal);
  for (const Message& line : describe_scores(all, options, style.with_intervals)) add_line(line);
  if (!totals.groups.empty()) {
    text +=
        describe_table(group_table(totals.groups, totals, options, style), "<>", terminal, voice);
  }
  if (!totals.comparisons.empty()) {
    text += describe_table(comparison_table(totals.comparisons, style), "<<>", terminal, voice);
  }
  return text;
}

}  // namespace make24
