#include "cli/command.hpp"

namespace make24 {

std::vector<Option> options_of(const Command& command) {
  std::vector<Option> options;
  for (const OptionGroup& group : command.groups)
    options.insert(options.end(), group.options.begin(), group.options.end());
  return options;
}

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
  commands.push_back(dataset_command());
  commands.push_back(overlap_command());
  commands.push_back(census_command());
  commands.push_back(search_command());
  commands.push_back(worksheet_command());
  for (Command& command : commands)
    command.groups.push_back({{"Language", "语言"}, {option_named("lang")}});
  return commands;
}

}  // namespace make24
