#include "batch/fields/json_text.hpp"

#include <array>
#include <boost/locale/utf.hpp>
#include <cassert>
#include <charconv>

#include "support/text/byte_block.hpp"

namespace make24 {
namespace {

/// Takes `\uXXXX` off the front of `text`.
std::int32_t take_code_unit(std::string_view& text) {
  std::int32_t unit = 0;
  std::from_chars(text.data() + 2, text.data() + 6, unit, 16);
  text.remove_prefix(6);
  return unit;
}

std::int32_t take_code_point(std::string_view& text) {
  const std::int32_t first = take_code_unit(text);
  if (first < 0xD800 || first > 0xDFFF) return first;
  if (std::string_view rest = text; first < 0xDC00 && rest.starts_with("\\u")) {
    if (const std::int32_t second = take_code_unit(rest); second >= 0xDC00 && second <= 0xDFFF) {
      text = rest;
      return 0x10000 + (first - 0xD800) * 0x400 + (second - 0xDC00);
    }
  }
  return 0xFFFD;
}

constexpr auto kEscapedBy = [] {
  std::array<char, 256> meanings{};
  for (const char* pair : {"b\b", "f\f", "n\n", "r\r", "t\t", "\"\"", "\\\\", "//"})
    meanings[static_cast<unsigned char>(pair[0])] = pair[1];
  return meanings;
}();

/// Says how many bytes come before the first backslash. It may write more, up to the text's size.
template <typename Block>
std::size_t copy_to_backslash(std::string_view text, char* out) {
  std::size_t at = 0;
  for (; at + Block::kSize <= text.size(); at += Block::kSize) {
    const std::uint32_t hits = Block(text.data() + at) == '\\';
    std::memcpy(out + at, text.data() + at, Block::kSize);
    if (hits != 0) return at + std::countr_zero(hits);
  }
  for (; at < text.size() && text[at] != '\\'; ++at) out[at] = text[at];
  return at;
}

/// Returns the end of what it wrote. No escape is shorter than what it stands for, so room for
/// `text` leaves room for a whole block at any place.
template <typename Block>
char* unescape_into(char* out, std::string_view text) {
  for (;;) {
    const std::size_t plain = copy_to_backslash<Block>(text, out);
    out += plain;
    text.remove_prefix(plain);
    if (text.empty()) return out;
    if (text[1] == 'u') {
      out = boost::locale::utf::utf_traits<char>::encode(take_code_point(text), out);
    } else {
      *out++ = kEscapedBy[static_cast<unsigned char>(text[1])];
      text.remove_prefix(2);
    }
  }
}

}  // namespace

std::string_view unescape_json(std::string_view string, std::string& storage) {
  assert(string.size() >= 2 && string.front() == '"' && string.back() == '"');
  const std::string_view text = string.substr(1, string.size() - 2);
  if (text.find('\\') == std::string_view::npos) return text;
  storage.resize(text.size());
  const char* const end = with_widest_block(
      text.size(), [&]<typename Block> { return unescape_into<Block>(storage.data(), text); });
  storage.resize(end - storage.data());
  return storage;
}

}  // namespace make24
