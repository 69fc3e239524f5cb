// All that goes a step at a time: make24.trace, solvable, step_rewards, search and Env.
#pragma once

#include <pybind11/pybind11.h>

namespace make24 {

void add_tracing(pybind11::module_& module);

}  // namespace make24
