// A worksheet from options by name, for the command and for the browser.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "api/request.hpp"
#include "classroom/worksheets/worksheet_plan.hpp"

namespace make24 {

/// Those beside the rules. The functions below read the ones that have no `set`.
std::vector<Option> worksheet_options();

/// What a code does not hold.
struct WorksheetLook {
  std::string title;
  bool has_key = true;
};

/// Throws InputError.
WorksheetLook read_worksheet_look(const NamedOptions& given);

/// `given` may hold any options, and `request` has had them applied. An empty `hand` is none. Adds
/// to the request's notes, and throws InputError.
WorksheetPlan read_worksheet_plan(Request& request, const NamedOptions& given,
                                  std::string_view hand);

/// The fewest rule options that give the plan's game.
NamedOptions rule_options_of(const WorksheetPlan& plan);

inline constexpr auto kWorksheetLevelNames =
    std::to_array<std::string_view>({"mixed", "easy", "medium", "hard", "expert", "rising"});

}  // namespace make24
