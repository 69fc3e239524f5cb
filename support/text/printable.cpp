#include "support/text/printable.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "support/text/utf8.hpp"

namespace make24 {
namespace {

std::string escape(CodePoint c) {
  const auto code = static_cast<std::uint32_t>(c.value);
  if (code == '\n') return "\\n";
  if (code == '\r') return "\\r";
  if (code == '\t') return "\\t";
  const auto in_hex = [&](std::string text, int digits) {
    while (digits-- > 0) text += "0123456789abcdef"[(code >> (4 * digits)) & 0xFU];
    return text;
  };
  if (code < 0x80 || !c.valid) return in_hex("\\x", 2);
  return code <= 0xFFFF ? in_hex("\\u", 4) : in_hex("\\U", 8);
}

}  // namespace

bool is_direction_mark(char32_t c) {
  return c == 0x061C || c == 0x200E || c == 0x200F || (c >= 0x202A && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x206F);
}

bool steers_terminal(char32_t c) {
  const bool control = c < 0x20 || (c >= 0x7F && c < 0xA0);
  return control || c == 0x2028 || c == 0x2029 || is_direction_mark(c);
}

bool is_invisible(char32_t c) {
  // Unicode's White_Space and Default_Ignorable_Code_Point, and the controls.
  // clang-format off
  static constexpr auto kRanges = std::to_array<std::pair<char32_t, char32_t>>({
      {0x7F, 0xA0}, {0xAD, 0xAD}, {0x34F, 0x34F}, {0x61C, 0x61C}, {0x115F, 0x1160},
      {0x1680, 0x1680}, {0x17B4, 0x17B5}, {0x180B, 0x180F}, {0x2000, 0x200F}, {0x2028, 0x202F},
      {0x205F, 0x206F}, {0x3000, 0x3000}, {0x3164, 0x3164}, {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF},
      {0xFFA0, 0xFFA0}, {0xFFF0, 0xFFF8}, {0x1BCA0, 0x1BCA3}, {0x1D173, 0x1D17A},
      {0xE0000, 0xE0FFF}});
  // clang-format on
  if (c < 0x7F) return c <= ' ';
  return std::ranges::any_of(kRanges,
                             [c](auto each) { return c >= each.first && c <= each.second; });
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
