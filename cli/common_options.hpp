// Options that several commands share.
#pragma once

#include "cli/arguments.hpp"
#include "terminal/watch.hpp"

namespace make24 {

inline constexpr Option kJsonOption{"json", "", "Print JSON Lines"};

OptionGroup rule_group();
OptionGroup judging_group();
OptionGroup limit_group();

/// A hand that the user gives. Says how it was read, and which flags it leaves with nothing to do.
Puzzle read_given_puzzle(const Arguments& arguments, Request& request, std::string_view text);

/// Runs `work(limits, watch)` under Ctrl-C, the timeout and a progress bar, which all end with it.
template <typename Work>
auto watched(const Request& request, Work work) {
  Watch watch(request.timeout, request.voice);
  Limits limits = request.limits();
  limits.hook = watch.hook();
  return work(limits, watch);
}

}  // namespace make24
