// The charts are tables and boxes with widths, so they need no script, and a screen reader gets
// their figures.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "api/files/results/html_sections.hpp"
#include "api/files/results/score_text.hpp"
#include "api/files/results/score_wording.hpp"
#include "api/files/results/wording.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMostBars = 100;
constexpr std::size_t kMostPairs = 45;
constexpr double kSignificant = 0.05;

/// A bar with its whisker, on a track whose length stands for `full`.
std::string bar_style(const Estimate& estimate, double full = 1) {
  const double scale = 100 / full;
  return fmt::format("--at:{:.1f}%;--low:{:.1f}%;--high:{:.1f}%", scale * estimate.share,
                     scale * estimate.interval.low, scale * estimate.interval.high);
}

/// The chart's column follows the first `names` cells.
template <typename Draw>
void add_chart_table(Html& html, const ScoreTable& table, std::size_t names,
                     std::span<const std::size_t> order, const Draw& draw) {
  html.add(R"(<div class="wide" tabindex="0"><table><thead><tr>)");
  for (std::size_t column = 0; column < table.rows[0].size(); ++column) {
    if (column == names) html.add("<td>");
    html.add(R"(<th scope="col" class="{}">{})", column < names ? "name" : "",
             table.rows[0][column]);
  }
  html.add("<tbody>");
  for (const std::size_t at : order) {
    const std::vector<std::string>& row = table.rows[at + 1];
    html.add("\n<tr>");
    for (const std::string& name : std::span(row).first(names)) {
      html.add(R"(<th scope="row" class="name"><bdi>{}</bdi>)", name);
    }
    html.add(R"(<td class="plot">)");
    draw(at);
    for (const std::string& figure : std::span(row).subspan(names)) html.add("<td>{}", figure);
  }
  html.add("</table></div>");
  for (const Message& note : table.notes) html.add(R"(<p class="note">{}</p>)", note);
}

std::vector<std::size_t> rows_in_order(const ScoreTable& table) {
  std::vector<std::size_t> order(table.rows.size() - 1);
  std::iota(order.begin(), order.end(), 0);
  return order;
}

Message describe_band(const DifficultyCurve::Band& band) {
  if (band.kind == Rating::Kind::unsolvable) return ReportText::unsolvable;
  if (band.kind == Rating::Kind::unrated) return ReportText::unrated;
  return {Phrase::verbatim, fmt::format("{}–{}", band.from, band.to)};
}

void add_share_row(Html& html, std::string_view style, const Message& name, Samples part) {
  html.add(
      R"(<tr class="{}"><th scope="row" class="name">{}<td class="plot"><div class="track" style="--at:{}"><i></i></div><td>{}<td>{})",
      style, name, as_percent(part.share()), with_commas(part.correct), as_percent(part.share()));
}

}  // namespace

void add_verdict_chart(Html& html, const Tally& all) {
  if (all.answers() == 0) return;
  html.add(R"(<section><h2>{}</h2><table class="verdicts">)", Message(ReportText::verdicts));
  for (const Verdict verdict : verdicts_by_count(all)) {
    add_share_row(html, name_of(verdict), {Phrase::verbatim, name_of(verdict)},
                  {all.answers(), all.count(verdict)});
  }
  html.add("</table></section>\n");
}

void add_working_chart(Html& html, const Tally& all, const VerifyOptions& options) {
  if (!options.working || all.answers() == 0) return;
  html.add(R"(<section><h2>{}</h2><table class="verdicts">)", Message(ReportText::working));
  const WorkingCounts& working = all.working;
  add_share_row(html, "correct", ReportText::found, {all.answers(), working.found});
  add_share_row(html, "", ReportText::lost, {all.answers(), working.lost});
  add_share_row(html, "", ReportText::with_false, {all.answers(), working.with_false});
  add_share_row(html, "undecided", ReportText::correct_with_false,
                {all.answers(), working.correct_with_false});
  html.add(R"(</table><p class="note">{}</p></section>)",
           Message(ReportText::equations, working.equations, working.false_equations));
}

void add_difficulty_chart(Html& html, const DifficultyCurve& curve) {
  if (curve.bands.empty()) return;
  html.add(R"(<section><h2>{}</h2><ol class="columns">)", Message(ReportText::by_difficulty));
  // Each column is labelled with its share, so the highest whisker may set the scale.
  double top = 0;
  for (const DifficultyCurve::Band& band : curve.bands)
    top = std::max(top, accuracy(band.tally).value().interval.high);
  for (const DifficultyCurve::Band& band : curve.bands) {
    const Estimate correct = accuracy(band.tally).value();
    html.add(
        R"(<li title="{}"><div class="column" style="{}"><i></i><b></b></div><strong>{}</strong>{}<small>{}</small>)",
        Message(ScoreText::with_interval,
                Message(TotalsText::score, band.tally.count(Verdict::correct), band.tally.answers(),
                        as_percent(correct.share)),
                describe_range(correct.interval)),
        bar_style(correct, top), fmt::format("{:.0f}%", 100 * correct.share), describe_band(band),
        with_commas(band.tally.puzzle_count()));
  }
  html.add(
      R"(</ol><p class="note">{}</p></section>)",
      Message(curve.is_sample ? ReportText::difficulty_of_sample : ReportText::difficulty_of_all,
              curve.puzzles));
}

void add_group_chart(Html& html, const Totals& totals, const VerifyOptions& options) {
  const bool grouped = !options.group_by.empty();
  const GroupTallies& groups = grouped ? totals.groups : totals.models;
  if (groups.size() < (grouped ? 1 : 2)) return;
  ScoreTable table =
      group_table(groups, totals, options, {.voice = html.voice(), .most_rows = kMostBars});
  if (!grouped) table.rows[0][0] = say(ReportText::model, html.voice());
  table.notes.emplace_back(ReportText::whiskers);

  std::vector<std::size_t> order = rows_in_order(table);
  std::vector<Estimate> estimates;
  estimates.reserve(order.size());
  Tally storage;
  for (const std::size_t at : order)
    estimates.push_back(accuracy(groups.tally(at, storage)).value());
  if (std::vector<std::size_t> rising = rising_order(groups); !rising.empty()) {
    std::erase_if(rising, [&](std::size_t at) { return at >= order.size(); });
    order = std::move(rising);
  } else if (!groups.is_sorted()) {
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t at) { return estimates[at].share; });
  }
  html.add("<section><h2>{}</h2>",
           grouped ? Message(ReportText::by_group, options.group_by) : ReportText::by_model);
  add_chart_table(html, table, 1, order, [&](std::size_t at) {
    html.add(R"(<div class="track" style="{}"><i></i><b></b></div>)", bar_style(estimates[at]));
  });
  html.add("</section>\n");
}

void add_comparison_chart(Html& html, const Totals& totals, const VerifyOptions& options) {
  const std::vector<Comparison>& pairs = totals.comparisons;
  if (pairs.empty()) return;
  ScoreTable table = comparison_table(pairs, {.voice = html.voice(), .most_rows = kMostPairs});
  const std::vector<std::size_t> order = rows_in_order(table);
  table.notes.emplace_back(ReportText::significant);
  if (pairs.size() > order.size())
    table.notes.emplace_back(ReportText::more_comparisons, pairs.size() - order.size());

  double widest = 0.01;
  for (const std::size_t at : order) {
    widest = std::max({widest, -pairs[at].interval.low, pairs[at].interval.high});
  }
  const auto place = [&](double difference) { return 0.5 + 0.47 * difference / widest; };
  html.add("<section><h2>{}</h2>", Message(ReportText::comparisons, options.compare));
  add_chart_table(html, table, 2, order, [&](std::size_t at) {
    const ConfidenceInterval bounds = pairs[at].interval;
    html.add(R"(<div class="forest {}" style="{}"><b></b><i></i></div>)",
             pairs[at].p_holm < kSignificant ? "clear" : "",
             bar_style({place(pairs[at].difference), {place(bounds.low), place(bounds.high)}}));
  });
  html.add("</section>\n");
}

}  // namespace make24
