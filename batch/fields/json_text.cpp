#include "batch/fields/json_text.hpp"

#include <boost/locale/utf.hpp>
#include <cassert>
#include <charconv>
#include <iterator>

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

}  // namespace

std::string_view unescape_json(std::string_view string, std::string& storage) {
  assert(string.size() >= 2 && string.front() == '"' && string.back() == '"');
  std::string_view text = string.substr(1, string.size() - 2);
  std::size_t backslash = text.find('\\');
  if (backslash == std::string_view::npos) return text;
  storage.clear();
  for (; backslash != std::string_view::npos; backslash = text.find('\\')) {
    storage += text.substr(0, backslash);
    text.remove_prefix(backslash);
    if (text[1] == 'u') {
      boost::locale::utf::utf_traits<char>::encode(take_code_point(text),
                                                   std::back_inserter(storage));
    } else {
      storage += escaped_by(text[1]);
      text.remove_prefix(2);
    }
  }
  return storage += text;
}

}  // namespace make24
