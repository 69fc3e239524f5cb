// The parts of a report. Each is left out if it has nothing to show.
#pragma once

#include "api/wording/html.hpp"
#include "batch/statistics/totals.hpp"

namespace make24 {

/// The groups by their value, if all are numbers as the steps of a training run are. Else nothing.
std::vector<std::size_t> rising_order(const GroupTallies& groups);

void add_verdict_chart(Html& html, const Tally& all);
void add_difficulty_chart(Html& html, const DifficultyCurve& curve);
void add_group_chart(Html& html, const Totals& totals, const VerifyOptions& options);
void add_comparison_chart(Html& html, const Totals& totals, const VerifyOptions& options);
void add_working_chart(Html& html, const Tally& all, const VerifyOptions& options);
void add_pass_at_curve(Html& html, const Totals& totals, const VerifyOptions& options);
void add_training_curve(Html& html, const Totals& totals, const VerifyOptions& options);
void add_failures(Html& html, const Totals& totals);

}  // namespace make24
