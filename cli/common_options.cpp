#include "cli/common_options.hpp"

namespace make24 {

OptionGroup rule_group() { return {"Rules", {rule_options().begin(), rule_options().end()}}; }

OptionGroup judging_group() {
  return {"Judging",
          {option_named("extract"), option_named("ignore-claims"), option_named("reasoning-open")}};
}

OptionGroup limit_group() {
  return {"Limits", {option_named("threads"), option_named("timeout"), option_named("max-memory")}};
}

void note_hand_is_given(const Arguments& arguments, Targets targets) {
  const std::string_view range = targets == Targets::unused ? "targets" : "";
  arguments.note_unused(dealing_options({range, "seed"}), Unused::hand_is_given);
}

Puzzle read_given_puzzle(const Arguments& arguments, Request& request, std::string_view text) {
  Puzzle puzzle = request.read_given_puzzle(text);
  arguments.say_notes(request);
  note_hand_is_given(arguments);
  return puzzle;
}

void add_bound(JsonObject& object, const Rules& rules) {
  if (rules.bound() != 0) object.exact("max_step", Rational(rules.bound()));
}

}  // namespace make24
