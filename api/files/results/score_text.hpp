// Scores as people read them, for the terminal and the report alike.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "api/wording/say.hpp"
#include "batch/statistics/totals.hpp"
#include "batch/verify_files.hpp"

namespace make24 {

/// `7.34%`. Only all is 100%, and only none is 0%.
std::string as_percent(double share);
/// `4.8% to 11.1%`
Message describe_range(ConfidenceInterval interval);

/// Those that occurred: `correct`, and then the commonest first.
std::vector<Verdict> verdicts_by_count(const Tally& tally);

/// The lines for pass@k, the vote, the working and the labels, as far as they were asked for.
std::vector<Message> describe_scores(const Tally& all, const VerifyOptions& options,
                                     bool with_intervals);

/// A score goes by verdicts, so it differs from a class's marks if some answers were not read.
std::optional<Message> describe_unread(const VerifyReport& report);

/// Its cells are printable.
struct ScoreTable {
  std::vector<std::vector<std::string>> rows;  ///< the headings first
  std::vector<Message> notes;
};

struct TableStyle {
  Voice voice;
  bool ascii = false;
  bool with_intervals = true;
  std::size_t most_rows;
};

/// A row's first cell is its group's name.
ScoreTable group_table(const GroupTallies& groups, const Totals& totals,
                       const VerifyOptions& options, const TableStyle& style);
/// A row's first two cells are the names of its groups.
ScoreTable comparison_table(std::span<const Comparison> comparisons, const TableStyle& style);

}  // namespace make24
