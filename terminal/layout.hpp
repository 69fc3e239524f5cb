// Fitting text to the width of a terminal. Nothing is wrapped for a file or a pipe.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "terminal/terminal.hpp"

namespace make24 {

/// `text` after `lead`, which may be painted, with further lines indented by `indent` columns.
/// `lead` takes as many. It ends with a line break.
std::string wrap(std::string_view lead, std::size_t indent, std::string_view text,
                 const Terminal& terminal);

using Row = std::vector<std::string>;

/// Indented columns under a heading, which is the first row. `alignment` has `<` or `>` for each.
std::string draw_table(std::span<const Row> rows, std::string_view alignment,
                       const Terminal& terminal);

}  // namespace make24
