// Answer files in, results and totals out.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "batch/bytes/source.hpp"
#include "batch/fields/field_reader.hpp"
#include "batch/formats/row_reader.hpp"
#include "batch/result_writer.hpp"
#include "batch/statistics/totals.hpp"
#include "batch/verify_options.hpp"
#include "batch/whole_table.hpp"

namespace make24 {

struct AnswerFile {
  std::string name;  ///< for results and messages
  std::function<std::unique_ptr<RowReader>(const ReadOptions&, ReadHook)> open;
  std::string path;  ///< empty if it has none

  /// `-` is standard input.
  static AnswerFile at(const std::string& path);
  /// `bytes` must outlive it.
  static AnswerFile in_memory(const std::string& name, std::string_view bytes,
                              std::size_t most_at_once = SIZE_MAX);
};

/// Called only on the thread that calls `verify_files`. What it throws ends the run.
class ResultSink {
 public:
  virtual ~ResultSink() = default;
  /// Whole results, in input order.
  virtual void write(std::string_view results) = 0;
  /// The input has paused, and its writer may be waiting for the results so far.
  virtual void flush() {}
  /// Something that makes the totals incomplete. The run goes on with the next file.
  virtual void error(const Message& message) = 0;
  /// Something that was assumed, or had no effect.
  virtual void note(const Message& /*message*/) {}
};

struct VerifyReport {
  Totals totals;           ///< of exactly the results that were written
  std::uint64_t rows = 0;  ///< each gave one result, or one for each of its samples
  FieldUsage usage;
  std::uint64_t cut_off = 0;   ///< answers that seem to have been stopped short
  std::vector<Message> notes;  ///< on how to read the totals
  /// Those that were read whole, and judged to their end.
  std::vector<std::unique_ptr<WholeTable>> tables;
  std::size_t errors = 0;
  Stop stop = Stop::none;

  [[nodiscard]] bool complete() const { return errors == 0 && stop == Stop::none; }
};

/// Results and totals do not depend on the number of threads. Throws InputError for a bad option.
VerifyReport verify_files(std::span<const AnswerFile> files, VerifyOptions options,
                          const ResultWriter& writer, ResultSink& sink);

}  // namespace make24
