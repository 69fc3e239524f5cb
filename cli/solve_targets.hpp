// make24 solve --targets
#pragma once

#include "cli/common_options.hpp"

namespace make24 {

/// Whether one hand is to be solved for a range of targets, and not for one drawn from it.
bool asks_for_each_target(const Arguments& arguments, const Game& game);

/// The table of targets, or with `--missing` its gaps.
Exit solve_each_target(const Arguments& arguments, Request& request, Output& output);

}  // namespace make24
