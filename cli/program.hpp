// The whole program: it finds the command, runs it, and says what went wrong.
#pragma once

namespace make24 {

/// Takes and returns what `main` does.
int run_command_line(int argc, char** argv);

}  // namespace make24
