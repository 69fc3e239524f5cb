// The man page and the completions. They are written from the table that the program parses its
// flags by, so they cannot drift from it.
#pragma once

#include <span>
#include <string>

#include "cli/command.hpp"

namespace make24 {

using Commands = std::span<const Command>;

std::string man_page(Commands commands);
std::string bash_completion(Commands commands);
std::string zsh_completion(Commands commands);
std::string fish_completion(Commands commands);

}  // namespace make24
