// The files of `--exclude`, which `deal` and `dataset` take.
#pragma once

#include <vector>

#include "cli/arguments.hpp"
#include "solver/puzzles/splits.hpp"

namespace make24 {

/// Says so of a file that holds out nothing which could be dealt. Throws InputError for a bad row.
std::vector<Puzzle> read_excluded_puzzles(const Arguments& arguments, Request& request,
                                          HoldOut hold_out = HoldOut::puzzle);

}  // namespace make24
