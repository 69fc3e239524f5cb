// The totals of a run for programs to read.
#pragma once

#include <string>

#include "batch/verify_files.hpp"

namespace make24 {

/// The totals of a run as one line of JSON.
std::string summary_json(const VerifyReport& report, const VerifyOptions& options);

/// Whether a file that starts so holds a summary, as it was written or after a tool laid it out.
bool starts_summary(std::string_view start);

}  // namespace make24
