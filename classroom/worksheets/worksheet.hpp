// The puzzles of a worksheet. A plan gives the same ones in every release and on every platform.
#pragma once

#include <string>
#include <vector>

#include "ast/tree.hpp"
#include "classroom/worksheets/worksheet_code.hpp"
#include "support/work/limits.hpp"

namespace make24 {

struct WorksheetVersion {
  std::size_t number;  ///< from 1
  std::string code;
  std::vector<Puzzle> puzzles;  ///< in the order of the sheet, and all solvable
};

struct Worksheet {
  WorksheetPlan plan;
  std::string code;
  /// The one that the plan names, or else all of them.
  std::vector<WorksheetVersion> versions;
  /// The game has so few puzzles that some stand in more than one version.
  bool shares_puzzles = false;
};

/// Throws InputError if too few puzzles fit, or if the limits stop the work.
Worksheet deal_worksheet(const WorksheetPlan& asked, const Limits& limits = {});

/// For each of the sheet's versions, a natural solution of each puzzle. Unlike the puzzles, these
/// may improve from one release to the next.
using WorksheetKey = std::vector<std::vector<Tree>>;
WorksheetKey solve_worksheet(const Worksheet& sheet, const Limits& limits = {});

}  // namespace make24
