// The one judge. Every front end calls it, and none has rules of its own.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "eval/rules/rules.hpp"
#include "support/work/limits.hpp"
#include "verify/extract/extract.hpp"
#include "verify/judgement.hpp"

namespace make24 {

struct JudgeOptions {
  Extract extract = Extract::automatic;
  /// Let a right expression pass although an `=` beside it is false.
  bool ignore_claims = false;
  Reasoning reasoning = Reasoning::closed;
  /// Bounds the search that decides a claim of no solution; past them the verdict is `undecided`.
  /// It runs on one thread whatever they say, so that no verdict depends on the machine.
  Limits search{.memory = std::size_t{256} << 20U, .effort = 200'000'000};
  /// The text ends where the first of these starts, as if the model had been stopped there.
  std::vector<std::string> stop;
  OutputFacts output;
};

/// Any text gets a verdict. Safe to call from many threads at once.
Judgement judge(std::string_view text, const Puzzle& puzzle, const Rules& rules,
                const JudgeOptions& options = {});

}  // namespace make24
