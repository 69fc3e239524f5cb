// Other views of a solution, which the solver gives as plain text. They are made from that text, so
// they always agree with it.
#pragma once

#include <string>
#include <vector>

#include "ast/print.hpp"

namespace make24 {

/// In another style, with the same brackets.
std::string restyle(const std::string& solution, PrintOptions options);

/// The working, a step a line.
std::vector<std::string> print_steps(const Tree& tree);
std::vector<std::string> print_steps(const std::string& solution);

}  // namespace make24
