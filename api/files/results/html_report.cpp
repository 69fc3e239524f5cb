#include "api/files/results/html_report.hpp"

#include <algorithm>

#include "api/files/results/html_assets.hpp"
#include "api/files/results/html_sections.hpp"
#include "api/files/results/score_text.hpp"
#include "api/files/results/score_wording.hpp"
#include "api/files/results/wording.hpp"
#include "support/text/printable.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMostFilesNamed = 6;
constexpr std::size_t kMostPassAtFigures = 4;

// NOLINTNEXTLINE(*-avoid-c-arrays)
constexpr char kReportStart[] = "<!doctype html><!-- make24 report -->\n";

/// Without their folders, to fit a heading.
std::string name_files(std::span<const AnswerFile> inputs) {
  std::string names;
  for (const AnswerFile& file : inputs.first(std::min(inputs.size(), kMostFilesNamed))) {
    names.append(names.empty() ? "" : ", ");
    names += file.name.substr(file.name.rfind('/') + 1);
  }
  if (inputs.size() > kMostFilesNamed) names.append(", ").append(kEllipsis);
  return names;
}

void add_head(Html& html, const std::string& files) {
  html.add(kReportStart);
  html.add(R"(<html lang="{}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<link rel="icon" href="data:,"><title>{} · {}</title><style>)",
           kLanguageNames[static_cast<std::size_t>(html.voice().language)],
           Message(ReportText::title), files);
  html.add(kReportStyle);
  html.add("</style>\n");
}

void add_headline(Html& html, const VerifyReport& report, const VerifyOptions& options,
                  const std::string& files) {
  const Tally& all = report.totals.all;
  html.add(R"(<header><div><p class="brand">{}</p><h1>{}</h1>)", Message(ReportText::title), files);
  if (const std::optional<Estimate> correct = accuracy(all)) {
    const std::string share = as_percent(correct->share);
    html.add(R"(<div class="score"><strong>{}</strong><ul><li>{}<li>{})", share,
             Message(ReportText::accuracy, all.count(Verdict::correct), all.answers()),
             Message(ScoreText::interval, describe_range(correct->interval)));
    for (const Message& line : describe_scores(all, options, true)) html.add("<li>{}", line);
    html.add("</ul></div>");
  }
  html.add("</div></header>\n<main>");
  if (!report.complete()) {
    html.add(R"(<p class="warning">{}</p>)", Message(ReportText::incomplete));
  }
  if (const std::optional<Message> unread = describe_unread(report)) {
    html.add(R"(<p class="warning clause">{}</p>)", *unread);
  }
}

}  // namespace

bool starts_report(std::string_view start) { return start.starts_with(kReportStart); }

std::string report_html(const VerifyReport& report, const VerifyOptions& options,
                        std::span<const AnswerFile> inputs, Voice voice) {
  const Totals& totals = report.totals;
  const std::string files = name_files(inputs);
  Html html(voice);
  add_head(html, files);
  // The curve shows the rest of a long range.
  VerifyOptions in_figures = options;
  if (options.pass_at.size() > kMostPassAtFigures)
    in_figures.pass_at = {std::ranges::min(options.pass_at), std::ranges::max(options.pass_at)};
  add_headline(html, report, in_figures, files);
  html.add(R"(<div class="pair">)");
  add_training_curve(html, totals, options);
  add_pass_at_curve(html, totals, options);
  html.add("</div>\n");
  add_group_chart(html, totals, in_figures);
  html.add(R"(<div class="pair">)");
  add_difficulty_chart(html, totals.by_difficulty);
  add_verdict_chart(html, totals.all);
  html.add("</div>\n");
  add_working_chart(html, totals.all, options);
  add_comparison_chart(html, totals, options);
  add_failures(html, totals);
  html.add("</main></html>\n");
  return std::move(html).finish();
}

}  // namespace make24
