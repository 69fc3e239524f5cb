#include "api/worksheet/worksheet.hpp"

#include "api/wording/option_errors.hpp"
#include "api/worksheet/worksheet_html.hpp"
#include "api/worksheet/worksheet_wording.hpp"
#include "classroom/worksheets/worksheet_code.hpp"
#include "eval/rules/puzzle_text.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"
#include "support/text/printable.hpp"
#include "support/text/utf8.hpp"

namespace make24 {
namespace {

/// A seed that a code has room for stays as it is.
std::uint32_t fold_seed(std::uint64_t seed) {
  std::uint64_t folded = 0;
  for (; seed > 0; seed /= WorksheetPlan::kSeeds) folded += seed % WorksheetPlan::kSeeds;
  return static_cast<std::uint32_t>(folded % WorksheetPlan::kSeeds);
}

bool is_held_by_code(std::string_view name) {
  constexpr auto kOwn =
      std::to_array<std::string_view>({"count", "level", "versions", "seed", "large"});
  return std::ranges::count(kOwn, name) > 0 ||
         std::ranges::count(rule_options(), name, &Option::name) > 0;
}

Hand read_fixed_hand(Request& request, std::string_view text) {
  if (!request.game.targets || before_arrow(text).size() < text.size()) {
    throw InputError(WorksheetRemark::hand_needs_targets);
  }
  return request.read_hand(text).cards;
}

WorksheetPlan read_plan(Request& request, const NamedOptions& given, std::string_view hand) {
  hand = trim(hand);
  WorksheetPlan plan{.game = request.game,
                     .large = request.dealing.large,
                     .seed = fold_seed(request.dealing.seed)};
  std::optional<std::string_view> code;
  std::string_view fixed_by_code;
  for (const auto& [name, text] : given) {
    const OptionValue value{name, text};
    if (name == "code") code = text;
    if (name == "count") plan.count = value.size(1, WorksheetPlan::kMostPuzzles);
    if (name == "level") plan.level = value.choice<WorksheetLevel>(kWorksheetLevelNames);
    if (name == "versions") plan.versions = value.size(1, WorksheetPlan::kMostVersions);
    if (is_held_by_code(name)) fixed_by_code = name;
  }
  if (code) {
    if (!fixed_by_code.empty()) throw InputError(WorksheetRemark::code_and_option, fixed_by_code);
    if (!hand.empty()) throw InputError(WorksheetRemark::code_and_hand);
    return read_worksheet_code(*code);
  }
  if (!hand.empty()) plan.hand = read_fixed_hand(request, hand);
  if (plan.game.every_target && !plan.hand && !plan.game.only_hand())
    throw InputError(WorksheetRemark::no_digits);
  return plan;
}

std::string read_title(std::string_view title) {
  constexpr std::size_t kLongestTitle = 80;
  std::size_t length = 0;
  for (std::string_view rest = title; !rest.empty(); ++length) {
    rest.remove_prefix(first_code_point(rest).length);
  }
  if (length > kLongestTitle)
    throw InputError(WorksheetRemark::title_too_long, length, kLongestTitle);
  return printable(title);  // on one line
}

}  // namespace

std::vector<Option> worksheet_options() {
  // clang-format off
  return {
      Option{"count", "N", {"How many puzzles each sheet has (default 12)",
                            "每份几道题（默认 12）"}},
      Option{"level", "LEVEL", {"How hard the puzzles are (default mixed)",
                                "题目的难度（默认 mixed）"}, kWorksheetLevelNames},
      Option{"versions", "N", {"Make N sheets that differ but are equally hard (default 1)",
                               "生成 N 份题目不同、难度相当的卷子（默认 1）"}},
      Option{"title", "TEXT", {"The heading of each sheet",
                               "每份卷子的标题"}},
      Option{"no-key", "", {"Leave out the answer key",
                            "不附答案"}},
      option_named("seed").with_help({"Any whole number. The same seed makes the same worksheet",
                                      "任意整数。种子相同，练习卷就相同"}),
      option_named("large"),
      Option{"code", "CODE", {"Make a worksheet again, from the code that is printed on it",
                              "按卷面上印的代码重新生成练习卷"}},
  };
  // clang-format on
}

WorksheetJob worksheet_job(Request& request, const NamedOptions& given, std::string_view hand) {
  WorksheetJob job{.plan = read_plan(request, given, hand), .language = request.voice.language};
  for (const auto& [name, text] : given) {
    if (name == "title") job.title = read_title(trim(text));
    if (name == "no-key") job.has_key = !OptionValue{name, text}.on();
  }
  return job;
}

WorksheetResult run(const WorksheetJob& job, const Limits& limits) {
  WorksheetResult made{.sheet = deal_worksheet(job.plan, limits)};
  const WorksheetKey key = job.has_key ? solve_worksheet(made.sheet, limits) : WorksheetKey();
  made.html = worksheet_html(made.sheet, key, job.title, job.language);
  if (made.sheet.shares_puzzles) made.notes.emplace_back(WorksheetRemark::shared_puzzles);
  return made;
}

NamedOptions rule_options_of(const WorksheetPlan& plan) {
  const std::string code = print_worksheet_code(plan);
  const auto gives_plan = [&](const NamedOptions& options) {
    Request request;
    apply_options(request, rule_options(), options);
    WorksheetPlan other = plan;
    other.game = request.game;
    return print_worksheet_code(other) == code;
  };
  NamedOptions all{{"rules", ""}};
  for (const Option& option : rule_options()) {
    // A code's deck spells out its copies.
    std::string value = option.name == "copies" ? "" : option.get({.game = plan.game});
    if (!value.empty()) all.emplace_back(option.name, std::move(value));
  }
  NamedOptions fewest;
  for (const std::string_view preset : option_named("rules").choices) {
    all.front().second = preset;
    if (!gives_plan(all)) continue;
    NamedOptions needed = all;
    for (auto at = std::ssize(all) - 1; at > 0; --at) {
      NamedOptions without = needed;
      without.erase(without.begin() + at);
      if (gives_plan(without)) needed = std::move(without);
    }
    if (fewest.empty() || needed.size() < fewest.size()) fewest = std::move(needed);
  }
  if (fewest.empty()) throw InputError(WorksheetError::code_malformed, code);
  if (fewest.front().second == "classic") fewest.erase(fewest.begin());
  return fewest;
}

}  // namespace make24
