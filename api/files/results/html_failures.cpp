// The failures of a report, and the controls that filter them.
#include <set>

#include "api/files/results/html_assets.hpp"
#include "api/files/results/html_sections.hpp"
#include "api/files/results/score_text.hpp"
#include "api/files/results/score_wording.hpp"
#include "api/files/results/wording.hpp"
#include "api/files/results/writers.hpp"
#include "api/wording/explain.hpp"
#include "batch/fields/spelling.hpp"

namespace make24 {
namespace {

void add_output(Html& html, const Failure& failure) {
  using Kind = Failure::Piece::Kind;
  if (failure.output.empty()) return;
  html.add("<pre><samp>");
  for (const Failure::Piece& piece : failure.output) {
    if (piece.kind == Kind::left_out) {
      html.add(R"(<span class="cut">{}</span>)", Message(ReportText::left_out, piece.characters));
    } else if (piece.kind == Kind::plain) {
      html.add("{}", piece.text);
    } else {
      html.add(R"(<mark class="{}">{}</mark>)", piece.kind == Kind::fault ? "fault" : "judged",
               piece.text);
    }
  }
  html.add("</samp></pre>");
}

void add_failure(Html& html, const Failure& failure, bool with_group) {
  const std::string_view verdict = name_of(failure.judgement.verdict);
  html.add(
      R"(<article data-verdict="{}" data-group="{}"><div><div class="heading"><h3>{}</h3> <span class="tag">{}</span></div> <p><bdi>{}</bdi></p> <p class="note">)",
      verdict, failure.group, replaced(failure.puzzle, "->", "→"), verdict,
      explain(failure.judgement));
  if (with_group) html.add("<bdi>{}</bdi> · ", failure.group);
  html.add("<bdi>{}:{}</bdi>", file_and_sheet(failure.file, failure.sheet),
           std::to_string(failure.line));
  if (!failure.id.empty()) html.add(" · id <bdi>{}</bdi>", failure.id);
  if (failure.sample > 0) html.add(" · {}", Message(ResultDetail::sample, failure.sample));
  html.add("</p></div> ");
  add_output(html, failure);
  html.add("</article>\n");
}

void add_filters(Html& html, const Tally& all, const std::set<std::string_view>& groups) {
  html.add(R"(<div id="filters" hidden><select id="verdict" aria-label="{}"><option value="">{})",
           Message(ReportText::verdicts), Message(ReportText::any_verdict));
  for (const Verdict verdict : verdicts_by_count(all)) {
    if (verdict != Verdict::correct) html.add("<option>{}", name_of(verdict));
  }
  html.add("</select>");
  if (groups.size() > 1) {
    html.add(R"(<select id="group" aria-label="{}"><option value="">{})",
             Message(ReportText::any_group), Message(ReportText::any_group));
    for (const std::string_view group : groups) html.add(R"(<option value="{}">{})", group, group);
    html.add("</select>");
  }
  html.add(
      R"(<input id="search" type="search" placeholder="{}" aria-label="{}"><span class="note">{} <output id="matching"></output></span></div>)",
      Message(ReportText::search), Message(ReportText::search), Message(ReportText::matching));
}

}  // namespace

void add_failures(Html& html, const Totals& totals) {
  if (totals.all.answers() == 0) return;
  const std::vector<const Failure*> failures = totals.failures.chosen();
  const std::uint64_t wrong = totals.all.answers() - totals.all.count(Verdict::correct);
  html.add("<section><h2>{}</h2>", Message(ReportText::failures));
  if (wrong == 0) {
    html.add("<p>{}</p></section>", Message(ReportText::no_failures));
    return;
  }
  html.add(
      R"(<p class="note">{} {} <mark class="judged">{}</mark> <mark class="fault">{}</mark></p>)",
      failures.size() == wrong ? Message(ReportText::all_failures, wrong)
                               : Message(ReportText::some_failures, failures.size(), wrong),
      Message(ReportText::marks), Message(ReportText::judged), Message(ReportText::fault));
  std::set<std::string_view> groups;
  for (const Failure* failure : failures) groups.insert(failure->group);
  add_filters(html, totals.all, groups);
  for (const Failure* failure : failures) add_failure(html, *failure, groups.size() > 1);
  html.add(R"(<button id="more" hidden>{}</button></section><script>)",
           Message(ReportText::show_more));
  html.add(kReportScript);
  html.add("</script>");
}

}  // namespace make24
