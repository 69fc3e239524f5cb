// make24 solve --from
#pragma once

#include "batch/read_options.hpp"
#include "cli/solve_report.hpp"
#include "eval/rules/game.hpp"

namespace make24 {

/// A row with no puzzle is reported, and the rest are still solved.
Exit solve_file(const std::string& path, const ReadOptions& reading, const Request& request,
                SolveReport& report, Output& output);

}  // namespace make24
