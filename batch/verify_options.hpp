// What a run of `verify` is asked to do. It needs none of this layer's libraries.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "batch/read_options.hpp"
#include "eval/rules/game.hpp"
#include "support/work/limits.hpp"
#include "verify/judge.hpp"

namespace make24 {

/// Which counts, of a pupil's answers to one question.
enum class Repeats : std::uint8_t { last, first };
inline constexpr auto kRepeatsNames = std::to_array<std::string_view>({"last", "first"});

struct VerifyOptions {
  ReadOptions read;  ///< its `other_fields` are set from what follows
  Rules rules;
  JudgeOptions judge;
  bool trace = false;             ///< give each result its steps
  std::vector<std::string> keep;  ///< fields to copy into each result
  std::string group_by;           ///< fields with commas between them, or empty
  std::string compare;            ///< the same
  std::string label_field;        ///< to audit, or empty
  std::vector<std::uint64_t> pass_at;
  bool vote = false;
  std::string report_path;  ///< if set, the totals keep what a report shows
  bool as_class = false;    ///< take any file for a class's, and not only those that look it
  Repeats repeats = Repeats::last;
  std::string marks_path;
  Game game;  ///< whose deals say what is easy or hard
  unsigned threads = 1;
  Hook hook;
};

}  // namespace make24
