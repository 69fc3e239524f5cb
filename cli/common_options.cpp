#include "cli/common_options.hpp"

namespace make24 {

OptionGroup rule_group() {
  return {{"Rules", "规则"}, {rule_options().begin(), rule_options().end()}};
}

OptionGroup judging_group() {
  return {{"Judging", "评判"},
          {option_named("extract"), option_named("ignore-claims"), option_named("reasoning-open"),
           option_named("stop")}};
}

OptionGroup limit_group() {
  return {{"Limits", "资源限制"},
          {option_named("threads"), option_named("timeout"), option_named("max-memory")}};
}

void remark_on(Output& output, const std::optional<Message>& message, Voice voice) {
  if (message) output.remark(as_remark(*message, voice));
}

}  // namespace make24
