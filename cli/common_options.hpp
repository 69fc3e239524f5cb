// What several commands share.
#pragma once

#include "api/wording/json.hpp"
#include "cli/arguments.hpp"
#include "repl/terminal/watch.hpp"

namespace make24 {

inline constexpr Option kJsonOption{"json", "", {"Print JSON Lines", "输出 JSON Lines"}};

OptionGroup rule_group();
OptionGroup judging_group();
OptionGroup limit_group();

/// A job's result as a line of JSON.
template <typename Result>
void write_json_line(Output& output, const Result& result, const Request& request) {
  std::string line;
  JsonObject object(line);
  write_fields(object, result, request);
  object.end_line();
  output.write(line);
}

/// Says it on standard error, if there is something to say.
void remark_on(Output& output, const std::optional<Message>& message, Voice voice);

/// Runs `work(limits, watch)` under Ctrl-C, the timeout and a progress bar, which all end with it.
template <typename Work>
auto watched(const Request& request, Work work) {
  Watch watch(request.timeout, request.voice);
  Limits limits = request.limits();
  limits.hook = watch.hook();
  return work(limits, watch);
}

}  // namespace make24
