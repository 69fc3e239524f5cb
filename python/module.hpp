// The parts of make24._core. Each is defined in the file of its name.
#pragma once

#include <pybind11/pybind11.h>

namespace make24 {

void add_datasets(pybind11::module_& module);
void add_judging(pybind11::module_& module);
void add_rewarding(pybind11::module_& module);
void add_searching(pybind11::module_& module);
void add_tracing(pybind11::module_& module);
void add_verifying(pybind11::module_& module);
void add_worksheets(pybind11::module_& module);

}  // namespace make24
