// What a run of `verify` is asked to do. It needs none of this layer's libraries.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "batch/read_options.hpp"
#include "support/work/limits.hpp"
#include "verify/judge.hpp"

namespace make24 {

struct Record;
struct VerifyOptions;
class WholeTable;

/// Gives null for a file whose rows stand alone. The options outlive the reading of the table, and
/// the hook says whether long work may go on.
using WholeTableOpener = std::function<std::unique_ptr<WholeTable>(
    std::string_view file, const Record& first_row, const VerifyOptions& options, Hook hook)>;

struct VerifyOptions {
  ReadOptions read;  ///< its `other_fields` are set from what follows
  JudgeOptions judge;
  bool trace = false;             ///< give each result its steps
  bool working = false;           ///< audit the equations of each output
  std::vector<std::string> keep;  ///< fields to copy into each result
  std::string group_by;           ///< fields with commas between them, or empty
  std::string compare;            ///< the same
  std::string label_field;        ///< to audit, or empty
  std::vector<std::uint64_t> pass_at;
  bool vote = false;
  std::string report_path;      ///< if set, the totals keep what a report shows
  WholeTableOpener open_table;  ///< or empty
  unsigned threads = 1;
  Hook hook;

  [[nodiscard]] const Rules& rules() const { return read.game.rules; }
};

}  // namespace make24
