// A trainer's whole batch at once, so that its options and its columns are settled only once.
#pragma once

#include <pybind11/pybind11.h>

namespace make24 {

void add_rewarding(pybind11::module_& module);

}  // namespace make24
