#include "ast/source_text.hpp"
#include "ast/ascii.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>

namespace make24 {
namespace {

constexpr std::string_view kCut = "...";

bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

std::string escape(CodePoint c) {
  const auto code = static_cast<std::uint32_t>(c.value);
  if (code == '\n') return "\\n";
  if (code == '\r') return "\\r";
  if (code == '\t') return "\\t";
  if (code < 0x80 || !c.valid) return fmt::format("\\x{:02x}", code);
  return code <= 0xFFFF ? fmt::format("\\u{:04x}", code) : fmt::format("\\U{:08x}", code);
}

/// The last `limit` bytes or so, never starting inside a character.
std::string_view tail(std::string_view text, std::size_t limit) {
  if (text.size() <= limit) return text;
  text.remove_prefix(text.size() - limit);
  while (!text.empty() && is_continuation(text.front())) text.remove_prefix(1);
  return text;
}

/// The first `limit` bytes or so, never ending inside a character.
std::string_view head(std::string_view text, std::size_t limit) {
  if (text.size() <= limit) return text;
  while (limit > 0 && is_continuation(text[limit])) --limit;
  return text.substr(0, limit);
}

/// As much of one end of `text` as prints within `width` columns, marked if it was cut.
std::string fit(std::string_view text, std::size_t width, bool keep_tail, bool ascii) {
  for (std::size_t limit = 4 * width;; --limit) {
    const std::string_view part = keep_tail ? tail(text, limit) : head(text, limit);
    std::string shown = printable(part, ascii);
    if (part.size() < text.size()) shown.insert(keep_tail ? 0 : shown.size(), kCut);
    if (display_width(shown) <= width || limit == 0) return shown;
  }
}

}  // namespace

CodePoint first_code_point(std::string_view text) {
  const auto byte = static_cast<unsigned char>(text.front());
  if (byte < 0x80) return {byte, 1, true};
  utf8proc_int32_t value = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &value);
  if (length <= 0) return {byte, 1, false};
  return {static_cast<char32_t>(value), static_cast<std::size_t>(length), true};
}

bool steers_terminal(char32_t c) {
  const bool control = c < 0x20 || (c >= 0x7F && c < 0xA0);
  const bool separator_or_direction = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  return control || separator_or_direction;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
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
  if (text.size() <= limit + kCut.size()) return std::string(text);
  return std::string(head(text, limit)).append(kCut);
}

std::string quote(std::string_view text) { return '\'' + printable(abbreviate(text)) + '\''; }

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const CodePoint c = first_code_point(text);
    width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(c.value));
    text.remove_prefix(c.length);
  }
  return width;
}

std::size_t column_of(std::string_view source, Span span) {
  const std::string_view before = source.substr(0, span.begin);
  return 1 + before.size() - std::ranges::count_if(before, is_continuation);
}

std::string draw_carets(std::string_view source, Span span, CaretOptions options) {
  std::string_view before = source.substr(0, span.begin);
  before.remove_prefix(before.rfind('\n') + 1);
  std::string_view rest = source.substr(span.begin);
  rest = rest.substr(0, rest.find_first_of("\r\n"));

  const std::size_t width = std::max<std::size_t>(options.width, 16);
  const std::size_t rest_width = display_width(fit(rest, width / 3, false, options.ascii));
  const std::string left = fit(before, width - rest_width, true, options.ascii);
  const std::size_t indent = display_width(left);
  const std::string right = fit(rest, width - indent, false, options.ascii);
  const std::string marked =
      fit(rest.substr(0, span.end - span.begin), width - indent, false, options.ascii);
  return fmt::format("  {}{}\n  {}{}\n", left, right, std::string(indent, ' '),
                     std::string(std::max<std::size_t>(display_width(marked), 1), '^'));
}

}  // namespace make24
