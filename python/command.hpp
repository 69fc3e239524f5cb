// The make24 program inside the module, for the wheel's command.
#pragma once

#include <string>
#include <vector>

namespace make24 {

/// Gives the exit status. `words` start with the program's name.
int run_program(std::vector<std::string> words);

}  // namespace make24
