#pragma once

#include <cstddef>
#include <string_view>

namespace make24 {

/// Terminal columns that a printable text takes.
std::size_t display_width(std::string_view text);

}  // namespace make24
