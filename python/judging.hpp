// check, check_many and the verdicts of make24.rewards.
#pragma once

#include "python/chat_view.hpp"
#include "python/gil.hpp"

namespace make24 {

/// Fits `options` to one output, and has `gil` released once the work on it turns out to be long.
void prepare_to_judge(const ModelOutput& output, JudgeOptions& options, Gil& gil);

void add_judging(py::module_& module);

}  // namespace make24
