// The job `verify`: files of answers to results, totals, and the files that hold them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "api/files/results/writers.hpp"
#include "api/request.hpp"
#include "batch/verify_files.hpp"
#include "classroom/marking/marking_options.hpp"

namespace make24 {

enum class ResultFormat : std::uint8_t { text, json, csv };

struct VerifyRequest {
  std::vector<AnswerFile> files;
  VerifyOptions options;
  MarkingOptions marking;
  std::optional<std::string> summary_path;
  ResultFormat format = ResultFormat::json;
  WriterOptions style;

  /// Whether the run has a use, even if nobody reads its results to their end.
  [[nodiscard]] bool writes_files() const;
};

/// `request` has had the options `given` applied, and gets more notes. Throws InputError.
VerifyRequest read_verify_request(Request& request, const NamedOptions& given,
                                  std::vector<AnswerFile> files, ResultFormat format);

class VerifySink : public ResultSink {
 public:
  /// Called once, after the last result and before any file is written.
  virtual void totals(const VerifyReport& report) = 0;
};

/// A run that fails or is stopped replaces no file. Throws InputError.
VerifyReport verify(const VerifyRequest& request, VerifySink& sink);

}  // namespace make24
