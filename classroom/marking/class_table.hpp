// A class's table as one of the files that `verify_files` runs through.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "batch/verify_files.hpp"
#include "classroom/marking/gradebook.hpp"
#include "classroom/marking/marking_options.hpp"

namespace make24 {

/// Lets a run take a form's export for a class, and any table if `marking` asks for that. Call it
/// once the other options are set.
void accept_classes(VerifyOptions& options, const MarkingOptions& marking);

/// Those that were marked to their end. They belong to the report.
std::vector<Gradebook*> classes_of(const VerifyReport& report);
/// Of all its classes.
MarkCounts marks_of(const VerifyReport& report);

struct PupilsAnswer {
  std::string_view pupil;
  unsigned question;
  Mark mark;
};
/// Whose answer a result is, if it comes from a class's table.
std::optional<PupilsAnswer> pupils_answer(const RowResult& result);

}  // namespace make24
