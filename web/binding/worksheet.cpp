// Worksheets. worksheet.d.ts gives the shape of each request and result.
#include "api/worksheet/worksheet.hpp"
#include "web/binding/call.hpp"

namespace make24::web {
namespace {

val options_as_object(const NamedOptions& options) {
  val result = val::object();
  for (const auto& [name, value] : options) result.set(name, value);
  return result;
}

/// What makes the sheet without its code.
val settings_of(const WorksheetPlan& plan) {
  const NamedOptions rules = rule_options_of(plan);
  val settings = options_as_object(rules);
  settings.set("count", std::to_string(plan.count));
  settings.set("level", std::string(kWorksheetLevelNames[static_cast<std::size_t>(plan.level)]));
  settings.set("versions", std::to_string(plan.versions));
  settings.set("seed", std::to_string(plan.seed));
  if (plan.large) settings.set("large", std::to_string(*plan.large));
  if (plan.hand && plan.hand != read_request(Task::deal, rules).game.only_hand()) {
    settings.set("hand", print_hand(*plan.hand));
  }
  return settings;
}

val call_worksheet(Call& call) {
  const val options = call.given["options"];
  NamedOptions given;
  for (const std::string& name : keys(options))
    given.emplace_back(name, options[name].as<std::string>());
  const WorksheetResult made =
      run(worksheet_job(call.request, given, call.text("hand")), call.limits());
  call.request.notes.insert(call.request.notes.end(), made.notes.begin(), made.notes.end());
  return object(
      {{"html", made.html}, {"code", made.sheet.code}, {"settings", settings_of(made.sheet.plan)}});
}

val call_worksheet_hands(Call& call) {
  WorksheetPlan plan = read_worksheet_code(call.text("code"));
  plan.version = std::max<std::size_t>(plan.version, 1);
  const Worksheet sheet = deal_worksheet(plan, call.limits());
  const WorksheetVersion& version = sheet.versions.front();
  return object({{"code", version.code},
                 {"versions", plan.versions},
                 {"version", version.number},
                 {"options", options_as_object(rule_options_of(plan))},
                 {"puzzles", array(version.puzzles, puzzle_object)}});
}

const Method kWorksheet("worksheet", call_worksheet, worksheet_options);
const Method kWorksheetHands("worksheetHands", call_worksheet_hands);

}  // namespace
}  // namespace make24::web
