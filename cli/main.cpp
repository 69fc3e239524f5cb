// Everything else is compiled with the commands, so that their headers are read only once.
#include "cli/program.hpp"

int main(int argc, char** argv) { return make24::run_command_line(argc, argv); }
