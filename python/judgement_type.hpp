// make24.Judgement
#pragma once

#include <pybind11/pybind11.h>

#include "api/report.hpp"

namespace make24 {

/// Must come before the other two.
void add_judgement_type(pybind11::module_& module);

pybind11::object to_python(Report&& report);
pybind11::handle to_python(Verdict verdict);

}  // namespace make24
