// solve, deal and census. Each gives one JSON object, which make24/_search.py turns into its
// result.
#pragma once

#include <pybind11/pybind11.h>

namespace make24 {

void add_searching(pybind11::module_& module);

}  // namespace make24
