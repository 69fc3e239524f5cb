// The options that say how files are read and what is counted. The command and Python share them.
#pragma once

#include <vector>

#include "api/request.hpp"
#include "batch/verify_options.hpp"

namespace make24 {

enum class FileOptions : std::uint8_t {
  puzzles,  ///< where a file has its puzzles
  answers,  ///< where it has its answers
  results,
  totals,
};

/// Those of one group, or all. They change nothing in a Request, so `apply_options` passes over
/// them.
std::vector<Option> file_options(std::optional<FileOptions> group = {});

/// The names of the rules that have no effect on a run with these options.
std::vector<std::string_view> options_unused_on_files(const VerifyOptions& options);

/// Takes the rules and limits from `request`, and adds to its notes. Names in `given` that are not
/// file options are passed over. Throws InputError for a bad value.
VerifyOptions read_verify_options(Request& request, const NamedOptions& given);

}  // namespace make24
