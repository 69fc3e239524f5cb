#pragma once

#include <string>

#include "ast/tree.hpp"

namespace make24 {

/// A drawing with one node a line, each operand indented under its operator.
std::string draw_tree(const Tree& tree, bool ascii);

}  // namespace make24
