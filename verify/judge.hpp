// The one judge. Every front end calls it, and none has rules of its own.
#pragma once

#include <cstdint>
#include <string_view>

#include "eval/rules.hpp"
#include "verify/verdict.hpp"

namespace make24 {

/// Where the answer stands in a longer text.
enum class Extract : std::uint8_t { automatic, tag, boxed, marker, whole };

struct JudgeOptions {
  Extract extract = Extract::automatic;
  /// Let a right expression pass although an `=` beside it is false.
  bool ignore_claims = false;
};

/// Any text gets a verdict. Safe to call from many threads at once.
Judgement judge(std::string_view text, const Puzzle& puzzle, const Rules& rules,
                const JudgeOptions& options = {});

}  // namespace make24
