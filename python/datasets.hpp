// dataset and overlap.
#pragma once

#include <pybind11/pybind11.h>

namespace make24 {

void add_datasets(pybind11::module_& module);

}  // namespace make24
