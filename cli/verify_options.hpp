// The flags with which any command reads a file of puzzles or answers.
#pragma once

#include "api/verify_options.hpp"
#include "cli/arguments.hpp"

namespace make24 {

/// Says how they were read.
VerifyOptions read_file_flags(const Arguments& arguments, Request& request);

}  // namespace make24
