// The texts of --help.
#pragma once

#include <span>
#include <string>

#include "cli/command.hpp"

namespace make24 {

/// `One of: all, some`, or nothing if the option has no choices.
std::string describe_choices(const Option& option);

std::string program_help(std::span<const Command> commands);
std::string command_help(const Command& command);

}  // namespace make24
