// The results of a run as one page, which needs no other file and no network.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "api/wording/say.hpp"
#include "batch/bytes/output_file.hpp"
#include "batch/verify_files.hpp"

namespace make24 {

/// Does nothing unless the options ask for a report. Throws InputError on any failure.
class ReportFile {
 public:
  /// Make it before the run, so that a bad path costs no time. `options` must outlive it.
  /// `inputs` are the files of answers.
  ReportFile(const VerifyOptions& options, std::span<const std::string> inputs);

  [[nodiscard]] bool is_at(const std::string& path) const;
  void write(const VerifyReport& report, Voice voice);

 private:
  const VerifyOptions& options_;
  std::vector<std::string> inputs_;
  std::optional<OutputFile> file_;
};

}  // namespace make24
