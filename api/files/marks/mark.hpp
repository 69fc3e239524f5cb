// The job of marking one class's file. A layout that is in doubt is a result here, for the teacher
// to correct, where `verify` stops and asks.
#pragma once

#include <optional>
#include <vector>

#include "api/request.hpp"
#include "batch/verify_files.hpp"
#include "classroom/marking/class_layout.hpp"

namespace make24 {

struct MarkJob {
  AnswerFile file;
  ReadOptions read;
  MarkingOptions marking;
  JudgeOptions judge;
};

/// `request` has had the options `given` applied. Throws InputError.
MarkJob mark_job(Request& request, const NamedOptions& given, AnswerFile file);

struct MarkResult {
  ClassFile table;
  ClassLayout layout;
  std::optional<Gradebook> book;  ///< if the layout is settled, and the work was not stopped
  std::vector<Message> notes;     ///< on what was passed over to find the table
};

/// The file may be opened twice. Throws InputError if it holds no table.
MarkResult run(const MarkJob& job, const Hook& hook);

}  // namespace make24
