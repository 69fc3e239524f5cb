#pragma once

#include <string>

#include "batch/verify_files.hpp"

namespace make24 {

/// The totals of a run as one line of JSON.
std::string summary_json(const VerifyReport& report, const VerifyOptions& options);

}  // namespace make24
