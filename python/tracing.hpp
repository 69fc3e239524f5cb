// make24.trace, solvable and step_rewards.
#pragma once

#include <pybind11/pybind11.h>

namespace make24 {

void add_tracing(pybind11::module_& module);

}  // namespace make24
