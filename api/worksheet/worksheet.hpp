// The job of making a sheet to print. check.hpp gives the shape of a job.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "api/request.hpp"
#include "classroom/worksheets/worksheet.hpp"

namespace make24 {

/// Those beside the rules. The functions below read the ones that have no `set`.
std::vector<Option> worksheet_options();

struct WorksheetJob {
  WorksheetPlan plan;
  // What a code does not hold.
  std::string title;
  bool has_key = true;
  Language language = Language::english;
};

/// `given` may hold any options, and `request` has had them applied. An empty `hand` is none. Adds
/// to the request's notes, and throws InputError.
WorksheetJob worksheet_job(Request& request, const NamedOptions& given, std::string_view hand);

struct WorksheetResult {
  Worksheet sheet;
  std::string html;
  std::vector<Message> notes;
};

/// Throws InputError if too few puzzles fit, or if the limits stop the work.
WorksheetResult run(const WorksheetJob& job, const Limits& limits);

/// The fewest rule options that give the plan's game.
NamedOptions rule_options_of(const WorksheetPlan& plan);

inline constexpr auto kWorksheetLevelNames =
    std::to_array<std::string_view>({"mixed", "easy", "medium", "hard", "expert", "rising"});

}  // namespace make24
