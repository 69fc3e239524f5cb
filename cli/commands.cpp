#include "cli/command.hpp"

namespace make24 {

std::vector<Command> all_commands() {
  std::vector<Command> commands;
  commands.push_back(repl_command());
  commands.push_back(play_command());
  commands.push_back(solve_command());
  commands.push_back(check_command());
  commands.push_back(verify_command());
  commands.push_back(eval_command());
  commands.push_back(fmt_command());
  commands.push_back(deal_command());
  commands.push_back(census_command());
  commands.push_back(worksheet_command());
  for (Command& command : commands) command.groups.push_back({"Language", {option_named("lang")}});
  return commands;
}

}  // namespace make24
