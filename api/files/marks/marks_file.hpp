// The file of `--marks`. A teacher may have marked an older one by hand, so none is ever replaced.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "api/files/marks/marks_grid.hpp"
#include "batch/bytes/output_file.hpp"
#include "classroom/marking/class_table.hpp"

namespace make24 {

/// Does nothing unless the options ask for marks. Throws InputError on any failure.
class MarksFile {
 public:
  /// Make it before the run, so that a bad path costs no time.
  MarksFile(const MarkingOptions& options, std::span<const std::string> inputs);

  [[nodiscard]] bool is_at(const std::string& path) const;
  /// Says what became of the file. A run that did not end writes none.
  std::optional<Message> write(const VerifyReport& report, Voice voice);

 private:
  std::string path_;
  GridFormat format_ = GridFormat::xlsx;
  std::optional<OutputFile> file_;
};

}  // namespace make24
