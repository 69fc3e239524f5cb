// check, check_many and compute_score.
#pragma once

#include <pybind11/pybind11.h>

namespace make24 {

void add_judging(pybind11::module_& module);

}  // namespace make24
