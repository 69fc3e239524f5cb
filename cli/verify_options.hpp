// The flags with which any command reads a file of puzzles.
#pragma once

#include "api/files/verify_options.hpp"
#include "cli/arguments.hpp"

namespace make24 {

/// To be listed among a command's options.
OptionGroup puzzle_file_group();
/// How to read the files of `option`. If it is not given, says which flags have nothing to do.
ReadOptions read_puzzle_file_flags(const Arguments& arguments, Request& request,
                                   std::string_view option);

}  // namespace make24
