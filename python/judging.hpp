// check, check_many, working and the verdicts of make24.rewards.
#pragma once

#include "api/check.hpp"
#include "python/chat_view.hpp"
#include "python/gil.hpp"

namespace make24 {

CheckJob job_from(py::handle cards, py::handle target, const Request& request);

/// Fits `options` to one output, and has `gil` released once the work on it turns out to be long.
void prepare_to_judge(const ModelOutput& output, JudgeOptions& options, Gil& gil);

/// The index of the verdict by which a response is rewarded.
int grade(py::handle response, const Puzzle& puzzle, const Rules& rules, JudgeOptions options);

}  // namespace make24
