// Solutions, and figures about them, as text.
#pragma once

#include <cstdint>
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

/// `7.34%`. Only all is 100%, and only none is 0%.
std::string percent(std::uint64_t part, std::uint64_t whole);

/// The working, a step a line.
std::vector<std::string> print_steps(const Tree& tree, Style style = Style::plain);

}  // namespace make24
