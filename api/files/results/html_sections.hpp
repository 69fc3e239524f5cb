// The parts of a report. Each is left out if it has nothing to show.
#pragma once

#include "api/wording/html.hpp"
#include "batch/statistics/totals.hpp"

namespace make24 {

void add_verdict_chart(Html& html, const Tally& all);
void add_difficulty_chart(Html& html, const DifficultyCurve& curve);
void add_group_chart(Html& html, const Totals& totals, const VerifyOptions& options);
void add_comparison_chart(Html& html, const Totals& totals, const VerifyOptions& options);
void add_failures(Html& html, const Totals& totals);

}  // namespace make24
