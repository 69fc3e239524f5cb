#include "report/results/summary.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "batch/fields/json_text.hpp"
#include "report/json.hpp"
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

std::string pass_at_json(const Tally& tally, std::span<const std::uint64_t> ks) {
  std::string json;
  JsonObject object(json);
  for (const std::uint64_t k : ks) {
    const std::optional<double> chance = tally.pass_at(k);
    object.raw(std::to_string(k), chance ? fmt::format("{:.12g}", *chance) : "null");
  }
  object.end();
  return json;
}

void add_tally(JsonObject& object, const Tally& tally, const VerifyOptions& options) {
  object.count("answers", tally.answers())
      .count("correct", tally.count(Verdict::correct))
      .raw("verdicts", verdicts_json(tally));
  if (!options.pass_at.empty()) {
    object.count("puzzles", tally.puzzle_count())
        .raw("pass_at", pass_at_json(tally, options.pass_at));
  }
  if (!options.label_field.empty()) {
    object.count("labelled", tally.labelled)
        .count("disagreements", tally.disagreements())
        .count("wrongly_accepted", tally.wrongly_accepted)
        .count("wrongly_rejected", tally.wrongly_rejected);
  }
}

std::string groups_json(const Totals& totals, const VerifyOptions& options) {
  std::string json = "{";
  for (const Totals::Group& group : totals.groups()) {
    if (json.size() > 1) json += ',';
    append_json_string(json, group.name);
    JsonObject object(json += ':');
    add_tally(object, group.tally, options);
    object.end();
  }
  return json + '}';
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

}  // namespace

std::string summary_json(const VerifyReport& report, const VerifyOptions& options) {
  std::string json;
  JsonObject object(json);
  add_tally(object, report.totals.all, options);
  object.raw("groups", groups_json(report.totals, options))
      .boolean("complete", report.errors == 0 && report.stop == Stop::none)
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
