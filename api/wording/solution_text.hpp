// A solution as text.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ast/packed_tree.hpp"
#include "ast/print.hpp"

namespace make24 {

/// The solver has grouped it as it is to be shown, so every style keeps its brackets.
inline std::string print_as_grouped(const Tree& solution, PrintOptions options = {}) {
  options.keep_tree = true;
  return print(solution, options);
}
std::vector<std::string> print_solutions(const std::vector<PackedTree>& solutions,
                                         PrintOptions options = {});

/// With two decimals, or `null`.
std::string print_difficulty(std::optional<double> difficulty);

/// The working, a step a line.
std::vector<std::string> print_steps(const Tree& tree, Style style = Style::plain);

}  // namespace make24
