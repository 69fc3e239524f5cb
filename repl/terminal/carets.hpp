// Pointing at a place in what a user wrote.
#pragma once

#include <string>
#include <string_view>

#include "support/text/span.hpp"

namespace make24 {

struct CaretOptions {
  std::size_t width = 76;  ///< a longer line is cut down to the part around the span
  bool ascii = false;
};

/// Two indented lines, each with its line break: the source's line that holds `span`, and carets
/// under the span.
std::string draw_carets(std::string_view source, Span span, CaretOptions options = {});

}  // namespace make24
