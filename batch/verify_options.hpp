// What a run of `verify` is asked to do. It needs none of this layer's libraries.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "batch/read_options.hpp"
#include "support/work/limits.hpp"
#include "verify/judge.hpp"

namespace make24 {

struct VerifyOptions {
  ReadOptions read;  ///< its `other_fields` are set from what follows
  Rules rules;
  JudgeOptions judge;
  std::vector<std::string> keep;  ///< fields to copy into each result
  std::string group_by;           ///< a field, or empty
  std::string label_field;        ///< to audit, or empty
  std::vector<std::uint64_t> pass_at;
  unsigned threads = 1;
  Hook hook;
};

}  // namespace make24
