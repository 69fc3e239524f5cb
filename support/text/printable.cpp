#include "support/text/printable.hpp"

#include <fmt/format.h>

#include "support/text/utf8.hpp"

namespace make24 {
namespace {

std::string escape(CodePoint c) {
  const auto code = static_cast<std::uint32_t>(c.value);
  if (code == '\n') return "\\n";
  if (code == '\r') return "\\r";
  if (code == '\t') return "\\t";
  if (code < 0x80 || !c.valid) return fmt::format("\\x{:02x}", code);
  return code <= 0xFFFF ? fmt::format("\\u{:04x}", code) : fmt::format("\\U{:08x}", code);
}

}  // namespace

bool steers_terminal(char32_t c) {
  const bool control = c < 0x20 || (c >= 0x7F && c < 0xA0);
  const bool separator_or_override = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  const bool direction_mark = c == 0x200E || c == 0x200F || c == 0x061C;
  return control || separator_or_override || direction_mark;
}

std::string printable(std::string_view text, bool ascii) {
  std::string out;
  out.reserve(text.size());
  while (!text.empty()) {
    const CodePoint c = first_code_point(text);
    if (!c.valid || steers_terminal(c.value) || (ascii && c.value >= 0x80)) {
      out += escape(c);
    } else {
      out += text.substr(0, c.length);
    }
    text.remove_prefix(c.length);
  }
  return out;
}

std::string abbreviate(std::string_view text, std::size_t limit) {
  if (text.size() <= limit + kEllipsis.size()) return std::string(text);
  return std::string(first_bytes(text, limit)).append(kEllipsis);
}

std::string quote(std::string_view text) { return '\'' + printable(abbreviate(text)) + '\''; }

}  // namespace make24
