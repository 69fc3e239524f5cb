#include "batch/fields/json_text.hpp"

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

char escaped_by(char letter) {
  switch (letter) {
    case 'b': return '\b';
    case 'f': return '\f';
    case 'n': return '\n';
    case 'r': return '\r';
    case 't': return '\t';
    default: return letter;
  }
}

/// Says how many bytes come before the first backslash. It may write more, up to the text's size.
std::size_t copy_to_backslash(std::string_view text, char* out) {
  std::size_t at = 0;
  for (; at + sizeof(ByteBlock) <= text.size(); at += sizeof(ByteBlock)) {
    const ByteBlock block = load_block(text.data() + at);
    std::memcpy(out + at, &block, sizeof block);
    if (const std::size_t hit = first_hit(block == '\\'); hit < sizeof block) return at + hit;
  }
  for (; at < text.size() && text[at] != '\\'; ++at) out[at] = text[at];
  return at;
}

}  // namespace

std::string_view unescape_json(std::string_view string, std::string& storage) {
  assert(string.size() >= 2 && string.front() == '"' && string.back() == '"');
  std::string_view text = string.substr(1, string.size() - 2);
  if (text.find('\\') == std::string_view::npos) return text;
  // No escape is shorter than what it stands for, so there is room for a whole block at any place.
  storage.resize(text.size());
  char* out = storage.data();
  while (!text.empty()) {
    const std::size_t plain = copy_to_backslash(text, out);
    out += plain;
    text.remove_prefix(plain);
    if (text.empty()) break;
    if (text[1] == 'u') {
      out = boost::locale::utf::utf_traits<char>::encode(take_code_point(text), out);
    } else {
      *out++ = escaped_by(text[1]);
      text.remove_prefix(2);
    }
  }
  storage.resize(out - storage.data());
  return storage;
}

}  // namespace make24
