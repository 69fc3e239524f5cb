#include "api/files/marks/marks_file.hpp"

#include <filesystem>

#include "api/files/marks/marks_wording.hpp"
#include "batch/bytes/text_input.hpp"
#include "batch/messages.hpp"
#include "classroom/marking/messages.hpp"
#include "support/text/ascii.hpp"

namespace make24 {

MarksFile::MarksFile(const MarkingOptions& options, std::span<const std::string> inputs)
    : path_(options.marks_path) {
  if (path_.empty()) return;
  const std::string ending = lower_case(std::filesystem::path(path_).extension().string());
  if (ending != ".xlsx" && ending != ".csv") throw InputError(MarkingError::unknown_ending, path_);
  if (ending == ".csv") format_ = GridFormat::csv;
  try {
    file_.emplace("marks", path_, inputs, [](std::string_view /*start*/) { return false; });
  } catch (const InputError& error) {
    if (error.message().kind() != FileError::would_overwrite_other) throw;
    throw InputError(MarkingError::file_exists, display_name(path_));
  }
  if (file_->is_standard_output()) throw InputError(MarkingError::file_exists, display_name(path_));
}

bool MarksFile::is_at(const std::string& path) const { return file_ && is_same_path(path, path_); }

std::optional<Message> MarksFile::write(const VerifyReport& report, Voice voice) {
  if (!file_) return std::nullopt;
  const std::string name = display_name(path_);
  const std::vector<Gradebook*> classes = classes_of(report);
  if (classes.empty()) return Message(MarksText::not_written, name);
  const Gradebook& book = *classes[0];
  file_->write(marks_grid(book, format_, voice));
  const std::size_t unread = book.totals()[Mark::unread];
  return Message(unread == 0 ? MarksText::written : MarksText::written_with_pile, name, unread);
}

}  // namespace make24
