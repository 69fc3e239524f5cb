#include "api/files/results/html_report.hpp"

#include <algorithm>
#include <filesystem>

#include "api/files/results/html_assets.hpp"
#include "api/files/results/html_sections.hpp"
#include "api/files/results/score_text.hpp"
#include "api/files/results/score_wording.hpp"
#include "api/files/results/wording.hpp"
#include "batch/bytes/text_input.hpp"
#include "support/text/input_error.hpp"
#include "support/text/printable.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMostFilesNamed = 6;

// NOLINTNEXTLINE(*-avoid-c-arrays)
constexpr char kReportStart[] = "<!doctype html><!-- make24 report -->\n";

bool starts_report(std::string_view start) { return start.starts_with(kReportStart); }

/// Without their folders, to fit a heading.
std::string name_files(std::span<const std::string> inputs) {
  std::string names;
  for (const std::string& path : inputs.first(std::min(inputs.size(), kMostFilesNamed))) {
    names.append(names.empty() ? "" : ", ");
    names += std::filesystem::path(display_name(path)).filename().string();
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
  if (report.errors > 0 || report.stop != Stop::none) {
    html.add(R"(<p class="warning">{}</p>)", Message(ReportText::incomplete));
  }
  if (const std::optional<Message> unread = describe_unread(report)) {
    html.add(R"(<p class="warning clause">{}</p>)", *unread);
  }
}

}  // namespace

ReportFile::ReportFile(const VerifyOptions& options, std::span<const std::string> inputs)
    : options_(options), inputs_(inputs.begin(), inputs.end()) {
  if (options.report_path.empty()) return;
  std::vector<std::string> read = inputs_;
  if (!options.read.join_path.empty()) read.push_back(options.read.join_path);
  file_.emplace("report", options.report_path, read, starts_report);
  if (file_->is_standard_output()) throw InputError(ReportError::needs_file);
}

bool ReportFile::is_at(const std::string& path) const {
  return file_ && is_same_path(path, options_.report_path);
}

void ReportFile::write(const VerifyReport& report, Voice voice) {
  if (!file_) return;
  const Totals& totals = report.totals;
  const std::string files = name_files(inputs_);
  Html html(voice);
  add_head(html, files);
  add_headline(html, report, options_, files);
  add_group_chart(html, totals, options_);
  html.add(R"(<div class="pair">)");
  add_difficulty_chart(html, totals.by_difficulty);
  add_verdict_chart(html, totals.all);
  html.add("</div>\n");
  add_comparison_chart(html, totals, options_);
  add_failures(html, totals);
  html.add("</main></html>\n");
  file_->write(std::move(html).finish());
}

}  // namespace make24
