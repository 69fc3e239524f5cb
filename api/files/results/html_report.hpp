// The results of a run as one page, which needs no other file and no network.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "api/wording/say.hpp"
#include "batch/verify_files.hpp"

namespace make24 {

std::string report_html(const VerifyReport& report, const VerifyOptions& options,
                        std::span<const AnswerFile> inputs, Voice voice);

/// Whether a file that starts so is a report.
bool starts_report(std::string_view start);

}  // namespace make24
