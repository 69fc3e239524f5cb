// Breaking text into lines, by display width.
#pragma once

#include <cstddef>
#include <limits>
#include <string>
#include <string_view>

namespace make24 {

struct Margins {
  std::size_t indent = 0;  ///< where the text starts on every line
  std::size_t width = std::numeric_limits<std::size_t>::max();
};

/// `lead`, which may be painted, and then `text`, which must be printable. A lead that runs past
/// the indent pushes the first line along. Lines break at spaces and between Chinese characters,
/// and never inside a word. Each ends with a line break.
std::string wrap(std::string_view lead, std::string_view text, Margins margins);

}  // namespace make24
