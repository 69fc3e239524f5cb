// Lining up the cells of a table, by display width.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "repl/terminal/terminal.hpp"

namespace make24 {

/// Each must be printable, and may be painted.
using Cells = std::vector<std::string>;

/// A line for each row, with two spaces between columns and nothing after the last. `alignment` has
/// `<` or `>` for each column, and its last stands for any further ones.
std::vector<std::string> align_columns(std::span<const Cells> rows, std::string_view alignment);

/// Those lines as one text, each after `indent`. The first is the heading, and is painted.
std::string draw_table(std::span<const Cells> rows, std::string_view alignment,
                       const Terminal& terminal, Colour heading = Colour::bold,
                       std::string_view indent = {});

}  // namespace make24
