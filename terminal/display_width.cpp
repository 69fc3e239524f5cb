#include "terminal/display_width.hpp"

#include <utf8proc.h>

#include "support/text/utf8.hpp"

namespace make24 {

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const CodePoint c = first_code_point(text);
    width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(c.value));
    text.remove_prefix(c.length);
  }
  return width;
}

}  // namespace make24
