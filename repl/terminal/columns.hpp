// Lining up the cells of a table, by display width.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace make24 {

/// Each must be printable, and may be painted.
using Cells = std::vector<std::string>;

/// A line for each row, with two spaces between columns and nothing after the last. `alignment` has
/// `<` or `>` for each column, and its last stands for any further ones.
std::vector<std::string> align_columns(std::span<const Cells> rows, std::string_view alignment);

}  // namespace make24
