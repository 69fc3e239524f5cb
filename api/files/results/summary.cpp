#include "api/files/results/summary.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "api/wording/json.hpp"
#include "batch/fields/json_text.hpp"
#include "classroom/marking/class_table.hpp"
#include "support/text/ascii.hpp"

namespace make24 {
namespace {

std::string verdicts_json(const Tally& tally) {
  std::string json;
  JsonObject object(json);
  for (std::size_t i = 0; i < kVerdictNames.size(); ++i) {
    if (tally.verdicts[i] > 0) object.count(kVerdictNames[i], tally.verdicts[i]);
  }
  object.end();
  return json;
}

std::string figure_json(double figure) { return fmt::format("{:.12g}", figure); }

std::string interval_json(ConfidenceInterval interval) {
  return fmt::format("[{:.6g},{:.6g}]", interval.low, interval.high);
}

std::string share_json(const std::optional<Estimate>& estimate) {
  return estimate ? figure_json(estimate->share) : "null";
}

std::string interval_json(const std::optional<Estimate>& estimate) {
  return estimate ? interval_json(estimate->interval) : "null";
}

void add_pass_at(JsonObject& object, const Tally& tally, std::span<const std::uint64_t> ks) {
  std::string chances;
  std::string intervals;
  JsonObject chance_by_k(chances);
  JsonObject interval_by_k(intervals);
  for (const std::uint64_t k : ks) {
    const std::optional<Estimate> chance = pass_at(tally, k);
    chance_by_k.raw(std::to_string(k), share_json(chance));
    interval_by_k.raw(std::to_string(k), interval_json(chance));
  }
  chance_by_k.end();
  interval_by_k.end();
  object.count("puzzles", tally.puzzle_count())
      .raw("pass_at", chances)
      .raw("pass_at_interval", intervals);
}

std::string vote_json(const std::optional<Vote>& vote) {
  if (!vote) return "null";
  std::string json;
  JsonObject(json)
      .raw("share", share_json(vote->estimate))
      .raw("interval", interval_json(vote->estimate))
      .count("puzzles", vote->puzzles)
      .count("ties", vote->ties)
      .end();
  return json;
}

std::string working_json(const WorkingCounts& working) {
  std::string json;
  JsonObject(json)
      .count("equations", working.equations)
      .count("false_equations", working.false_equations)
      .count("with_false", working.with_false)
      .count("correct_with_false", working.correct_with_false)
      .count("found", working.found)
      .count("lost", working.lost)
      .end();
  return json;
}

void add_tally(JsonObject& object, const Tally& tally, const VerifyOptions& options) {
  const std::optional<Estimate> correct = accuracy(tally);
  object.count("answers", tally.answers())
      .count("correct", tally.count(Verdict::correct))
      .raw("share", share_json(correct))
      .raw("interval", interval_json(correct))
      .raw("verdicts", verdicts_json(tally));
  if (!options.pass_at.empty()) add_pass_at(object, tally, options.pass_at);
  if (options.vote) object.raw("vote", vote_json(majority_vote(tally)));
  if (options.working) object.raw("working", working_json(tally.working));
  if (!options.label_field.empty()) {
    object.count("labelled", tally.labelled)
        .count("disagreements", tally.disagreements())
        .count("wrongly_accepted", tally.wrongly_accepted)
        .count("wrongly_rejected", tally.wrongly_rejected);
  }
}

/// In place, as there may be millions.
void append_groups(std::string& json, const GroupTallies& groups, const VerifyOptions& options) {
  constexpr std::size_t kUsualBytes = 160;
  json.reserve(json.size() + kUsualBytes * groups.size());
  json += '{';
  Tally storage;
  for (std::size_t at = 0; at < groups.size(); ++at) {
    if (at > 0) json += ',';
    append_json_string(json, groups.name(at));
    JsonObject object(json += ':');
    add_tally(object, groups.tally(at, storage), options);
    object.end();
  }
  json += '}';
}

std::string comparisons_json(std::span<const Comparison> comparisons) {
  std::string json = "[";
  for (const Comparison& each : comparisons) {
    if (json.size() > 1) json += ',';
    JsonObject(json)
        .text("first", each.first)
        .text("second", each.second)
        .count("puzzles", each.puzzles)
        .count("wins", each.wins)
        .count("losses", each.losses)
        .raw("first_share", figure_json(each.first_share))
        .raw("second_share", figure_json(each.second_share))
        .raw("difference", figure_json(each.difference))
        .raw("interval", interval_json(each.interval))
        .text("test", each.test == Comparison::Test::sign ? "sign" : "paired_t")
        .raw("p", fmt::format("{:.6g}", each.p))
        .raw("p_holm", fmt::format("{:.6g}", each.p_holm))
        .end();
  }
  return json + ']';
}

/// Where files differ, the paths have commas between them.
std::string fields_json(const FieldUsage& usage) {
  constexpr auto kFields = std::to_array<std::string_view>({"cards", "target", "answer"});
  std::string json;
  JsonObject object(json);
  for (std::size_t field = 0; field < kFields.size(); ++field) {
    const std::string paths = fmt::format("{}", fmt::join(usage.sources[field], ","));
    object.text(kFields[field],
                paths.empty() ? std::nullopt : std::optional<std::string_view>(paths));
  }
  object.end();
  return json;
}

std::string marks_json(const VerifyReport& report) {
  std::size_t pupils = 0;
  for (const Gradebook* book : classes_of(report)) pupils += book->pupils.size();
  const MarkCounts marks = marks_of(report);
  std::string json;
  JsonObject object(json);
  object.count("pupils", pupils);
  for (std::size_t i = 0; i < kMarkNames.size(); ++i) object.count(kMarkNames[i], marks.counts[i]);
  object.end();
  return json;
}

}  // namespace

std::string summary_json(const VerifyReport& report, const VerifyOptions& options) {
  std::string json;
  JsonObject object(json);
  add_tally(object, report.totals.all, options);
  object.raw("groups", "");
  append_groups(json, report.totals.groups, options);
  if (!options.compare.empty())
    object.raw("comparisons", comparisons_json(report.totals.comparisons));
  if (!report.tables.empty()) object.raw("marks", marks_json(report));
  object.boolean("complete", report.complete())
      .raw("fields", fields_json(report.usage))
      .count("default_targets", report.usage.default_targets)
      .count("cut_off", report.cut_off)
      .end_line();
  return json;
}

bool starts_summary(std::string_view start) {
  int counts = 0;
  for_each_item(start, [&](std::string_view name, std::string_view value) {
    if ((name == R"("answers")" || name == R"("correct")") && is_digit(value[0])) ++counts;
  });
  return counts == 2 || trim(start) == "{}";
}

}  // namespace make24
