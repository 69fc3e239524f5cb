// Options that several commands share.
#pragma once

#include "api/wording/json.hpp"
#include "cli/arguments.hpp"
#include "repl/terminal/watch.hpp"

namespace make24 {

inline constexpr Option kJsonOption{"json", "", "Print JSON Lines"};

OptionGroup rule_group();
OptionGroup judging_group();
OptionGroup limit_group();

/// Says which flags for dealing were given in vain. `--targets` is one, unless it is to be solved
/// for.
enum class Targets : bool { unused, solved_for };
void note_hand_is_given(const Arguments& arguments, Targets targets = Targets::unused);

/// A hand that the user gives. Says how it was read, and which flags it leaves with nothing to do.
Puzzle read_given_puzzle(const Arguments& arguments, Request& request, std::string_view text);

/// `max_step`, where what is unsolvable is so only under that bound.
void add_bound(JsonObject& object, const Rules& rules);

/// Runs `work(limits, watch)` under Ctrl-C, the timeout and a progress bar, which all end with it.
template <typename Work>
auto watched(const Request& request, Work work) {
  Watch watch(request.timeout, request.voice);
  Limits limits = request.limits();
  limits.hook = watch.hook();
  return work(limits, watch);
}

}  // namespace make24
