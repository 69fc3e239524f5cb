// Options that several commands share, each beside the function that reads it.
#pragma once

#include "ast/print.hpp"
#include "cli/arguments.hpp"
#include "rules/game.hpp"
#include "terminal/watch.hpp"
#include "verify/judge.hpp"

namespace make24 {

inline constexpr Option kJsonOption{"json", "", "Print JSON Lines"};

OptionGroup rule_options();
Game read_game(const Arguments& arguments);

OptionGroup judge_options();
JudgeOptions read_judge_options(const Arguments& arguments);

inline constexpr Option kStyleOption{"style", "STYLE", "How to print expressions (default plain)",
                                     kStyleNames};
inline constexpr Option kKeepTreeOption{"keep-tree", "",
                                        "Keep the brackets needed to read back as the same tree"};
PrintOptions read_print_options(const Arguments& arguments);

inline constexpr Option kSeedOption{"seed", "N", "Deal the same puzzles every time"};
/// A random one if none is given.
std::uint64_t read_seed(const Arguments& arguments);

inline constexpr Option kThreadsOption{"threads", "N", "Threads to use (default: every core)"};
/// --threads, --timeout and --max-memory
OptionGroup limit_options();
/// Without a hook, which is a Watch's to give.
Limits read_limits(const Arguments& arguments);
std::optional<Watch::Seconds> read_seconds(const Arguments& arguments, std::string_view option);

struct WorkLimits {
  Limits limits;
  std::optional<Watch::Seconds> timeout;
};
WorkLimits read_work_limits(const Arguments& arguments);

/// Runs `work(limits, watch)` under Ctrl-C, the timeout and a progress bar, which all end with it.
template <typename Work>
auto watched(WorkLimits work_limits, Work work) {
  Watch watch(work_limits.timeout);
  work_limits.limits.hook = watch.hook();
  return work(work_limits.limits, watch);
}

}  // namespace make24
