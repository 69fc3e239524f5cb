#pragma once

#include <pybind11/pybind11.h>

namespace make24 {

void add_worksheets(pybind11::module_& module);

}  // namespace make24
