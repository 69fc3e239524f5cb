// make24 deal --exclude
#pragma once

#include <vector>

#include "cli/arguments.hpp"

namespace make24 {

/// Says so of a file that has no puzzle which could be dealt. Throws InputError for a bad row.
std::vector<Puzzle> read_excluded_puzzles(const Arguments& arguments, Request& request);

}  // namespace make24
