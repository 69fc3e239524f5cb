#include "api/files/results/score_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "api/files/marks/marks_wording.hpp"
#include "api/files/results/score_wording.hpp"
#include "api/files/results/wording.hpp"
#include "classroom/marking/class_table.hpp"
#include "support/text/printable.hpp"

namespace make24 {
namespace {

constexpr std::size_t kLongestGroupName = 72;

std::string name_cell(std::string_view name, const TableStyle& style) {
  return printable(abbreviate(name, kLongestGroupName), style.ascii);
}

std::string as_points(double difference) {
  const std::string points = fmt::format("{:+.2f}", 100 * difference);
  return points.substr(1) == "0.00" ? "0.00" : points;
}

std::string as_p_value(double p) { return p < 0.0001 ? "<0.0001" : fmt::format("{:.4f}", p); }

Message describe_pass_at(const Tally& tally, std::uint64_t k,
                         const std::optional<Estimate>& chance) {
  if (chance) return {TotalsText::pass_at, k, as_percent(chance->share), tally.puzzle_count()};
  if (tally.puzzles.size() == 0) return {TotalsText::pass_at_without_puzzles, k};
  return {TotalsText::pass_at_too_few_samples, k, fewest_samples(tally)};
}

std::vector<std::string> group_headings(const VerifyOptions& options, const TableStyle& style) {
  std::vector<std::string> cells{name_cell(options.group_by, style)};
  const auto add = [&](const Message& heading) { cells.push_back(say(heading, style.voice)); };
  add(TotalsText::answers_heading);
  add(TotalsText::correct_heading);
  add(TotalsText::share_heading);
  if (style.with_intervals) add(ScoreText::interval_heading);
  for (const std::uint64_t k : options.pass_at) add({TotalsText::pass_at_heading, k});
  if (options.vote) add(ScoreText::vote_heading);
  if (options.working) {
    add(ScoreText::with_false_heading);
    add(ScoreText::lost_heading);
  }
  if (!options.label_field.empty()) add(TotalsText::disagreements_heading);
  return cells;
}

}  // namespace

std::string as_percent(double share) {
  const double exact = 100 * share;
  return fmt::format("{:.2f}%", share > 0 && share < 1 ? std::clamp(exact, 0.01, 99.99) : exact);
}

Message describe_range(ConfidenceInterval interval) {
  return {ScoreText::range, as_percent(interval.low), as_percent(interval.high)};
}

std::vector<Verdict> verdicts_by_count(const Tally& tally) {
  std::vector<Verdict> verdicts;
  for (std::size_t i = 0; i < kVerdictNames.size(); ++i) {
    if (tally.verdicts[i] > 0) verdicts.push_back(static_cast<Verdict>(i));
  }
  std::ranges::stable_sort(verdicts, std::greater(), [&](Verdict verdict) {
    return verdict == Verdict::correct ? UINT64_MAX : tally.count(verdict);
  });
  return verdicts;
}

std::vector<Message> describe_scores(const Tally& all, const VerifyOptions& options,
                                     bool with_intervals) {
  std::vector<Message> lines;
  const auto add = [&](Message line, const std::optional<Estimate>& estimate) {
    if (estimate && with_intervals) {
      line = {ScoreText::with_interval, Message(line), describe_range(estimate->interval)};
    }
    lines.push_back(std::move(line));
  };
  // Samples of different groups, which may be different models, are not pooled here.
  if (options.group_by.empty()) {
    for (const std::uint64_t k : options.pass_at) {
      const std::optional<Estimate> chance = pass_at(all, k);
      add(describe_pass_at(all, k, chance), chance);
    }
    if (const std::optional<Vote> vote = options.vote ? majority_vote(all) : std::nullopt) {
      add({ScoreText::vote, as_percent(vote->estimate.share), vote->puzzles}, vote->estimate);
      if (vote->ties > 0) lines.emplace_back(ScoreText::vote_ties, vote->ties);
    }
  }
  if (!options.pass_at.empty() && all.without_puzzle > 0) {
    lines.emplace_back(TotalsText::pass_at_with_bad_rows, all.without_puzzle);
  }
  if (const WorkingCounts& working = all.working; options.working) {
    lines.emplace_back(ScoreText::equations, working.equations, working.false_equations,
                       working.with_false, working.correct_with_false);
    lines.emplace_back(ScoreText::solutions, working.found, working.lost);
  }
  if (options.label_field.empty()) return lines;
  lines.emplace_back(
      all.disagreements() > 0 ? TotalsText::disagreements : TotalsText::no_disagreements,
      all.labelled, all.disagreements(), all.wrongly_accepted, all.wrongly_rejected);
  if (all.labelled < all.answers())
    lines.emplace_back(TotalsText::unlabelled, all.answers() - all.labelled);
  return lines;
}

std::optional<Message> describe_unread(const VerifyReport& report) {
  const std::size_t unread = marks_of(report)[Mark::unread];
  if (unread == 0) return std::nullopt;
  return Message(MarksText::unread_in_score, unread);
}

ScoreTable group_table(const GroupTallies& groups, const Totals& totals,
                       const VerifyOptions& options, const TableStyle& style) {
  ScoreTable table{{group_headings(options, style)}};
  const std::string undefined = say(TotalsText::undefined, style.voice);
  bool lacks_samples = false;
  Tally storage;
  for (std::size_t at = 0; at < std::min(groups.size(), style.most_rows); ++at) {
    const Tally& tally = groups.tally(at, storage);
    const Estimate correct = accuracy(tally).value();
    std::vector<std::string> row{name_cell(groups.name(at), style), with_commas(tally.answers()),
                                 with_commas(tally.count(Verdict::correct)),
                                 as_percent(correct.share)};
    if (style.with_intervals) row.push_back(say(describe_range(correct.interval), style.voice));
    for (const std::uint64_t k : options.pass_at) {
      const std::optional<Estimate> chance = pass_at(tally, k);
      lacks_samples |= !chance;
      row.push_back(chance ? as_percent(chance->share) : undefined);
    }
    if (options.vote) row.push_back(as_percent(majority_vote(tally).value().estimate.share));
    if (options.working) {
      row.push_back(with_commas(tally.working.with_false));
      row.push_back(with_commas(tally.working.lost));
    }
    if (!options.label_field.empty()) row.push_back(with_commas(tally.disagreements()));
    table.rows.push_back(std::move(row));
  }
  if (groups.size() > style.most_rows) {
    table.notes.emplace_back(ScoreText::more_groups, groups.size() - style.most_rows);
  }
  if (lacks_samples) table.notes.emplace_back(TotalsText::pass_at_undefined_in_group);
  if (const auto& levels = totals.grouping.levels) {
    table.notes.emplace_back(ScoreText::levels, fmt::format("{:.2f}", levels->bounds().medium),
                             fmt::format("{:.2f}", levels->bounds().hard));
  }
  return table;
}

ScoreTable comparison_table(std::span<const Comparison> comparisons, const TableStyle& style) {
  using enum ScoreText;
  const bool many = comparisons.size() > 1;
  ScoreTable table{{{}}, {comparison}};
  for (const ScoreText heading : {first_heading, second_heading, puzzles_heading,
                                  difference_heading, interval_heading, p_heading}) {
    table.rows[0].push_back(say(heading, style.voice));
  }
  if (many) {
    table.rows[0].push_back(say(holm_heading, style.voice));
    table.notes.emplace_back(comparison_of_many, comparisons.size());
  }
  for (const Comparison& each : comparisons.first(std::min(comparisons.size(), style.most_rows))) {
    const Message bounds(range, as_points(each.interval.low), as_points(each.interval.high));
    table.rows.push_back({name_cell(each.first, style), name_cell(each.second, style),
                          with_commas(each.puzzles), as_points(each.difference),
                          say(bounds, style.voice), as_p_value(each.p)});
    if (many) table.rows.back().push_back(as_p_value(each.p_holm));
  }
  return table;
}

}  // namespace make24
