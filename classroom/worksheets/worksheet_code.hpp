// A worksheet's plan as a code to type, such as `A7F2Q-C5DZ`. docs/worksheets.md gives the format.
#pragma once

#include <string>
#include <string_view>

#include "classroom/worksheets/worksheet_plan.hpp"

namespace make24 {

/// Throws InputError for a plan that no code can hold.
std::string print_worksheet_code(const WorksheetPlan& plan);

/// Case, spaces, dashes and full-width forms do not matter. It does no search, and throws
/// InputError.
WorksheetPlan read_worksheet_code(std::string_view code);

}  // namespace make24
