// The texts of --help.
#pragma once

#include <span>
#include <string>

#include "cli/command.hpp"

namespace make24 {

/// Its help, and then its choices: `... One of: all, some`
std::string describe(const Option& option, Language language);

std::string program_help(std::span<const Command> commands, Language language);

/// The examples and the common options, and then the other options: by name alone, or in full.
std::string command_help(const Command& command, bool in_full, Language language);

}  // namespace make24
