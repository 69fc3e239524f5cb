// Finding the answer in a longer text. Nothing here knows the cards or the target, so a text cannot
// gain by offering many guesses.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/text/span.hpp"

namespace make24 {

/// Where the answer stands in a longer text.
enum class Extract : std::uint8_t { automatic, tag, boxed, marker, whole };

struct Answer {
  std::string text;         ///< empty if there is none
  std::size_t offset = 0;   ///< where `text` starts in the original
  std::vector<Span> steps;  ///< within `text`, if it is a list of steps
};

/// Takes time in proportion to `text`, which is at most `kMaxRowBytes` long.
Answer extract(std::string_view text, Extract mode);

}  // namespace make24
