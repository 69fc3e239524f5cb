#pragma once

#include <cstddef>
#include <string_view>

namespace make24 {

/// Terminal columns that a printable text takes. Its colours take none.
std::size_t display_width(std::string_view text);
std::size_t display_width(char32_t character);

}  // namespace make24
