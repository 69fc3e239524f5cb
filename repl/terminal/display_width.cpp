#include "repl/terminal/display_width.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "support/text/utf8.hpp"

namespace make24 {

std::size_t display_width(char32_t character) {
  return utf8proc_charwidth(static_cast<utf8proc_int32_t>(character));
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    if (text.starts_with("\x1b[")) {
      text.remove_prefix(std::min(text.find('m'), text.size() - 1) + 1);
      continue;
    }
    const CodePoint c = first_code_point(text);
    width += display_width(c.value);
    text.remove_prefix(c.length);
  }
  return width;
}

}  // namespace make24
