#include "support/text/utf8.hpp"

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <cassert>

namespace make24 {
namespace {

bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

}  // namespace

CodePoint first_code_point(std::string_view text) {
  namespace utf = boost::locale::utf;
  assert(!text.empty());
  const auto byte = static_cast<unsigned char>(text.front());
  if (byte < 0x80) return {byte, 1, true};
  const char* end = text.data();
  const utf::code_point value = utf::utf_traits<char>::decode(end, text.data() + text.size());
  if (value == utf::illegal || value == utf::incomplete) return {byte, 1, false};
  return {value, static_cast<std::size_t>(end - text.data()), true};
}

std::string_view last_bytes(std::string_view text, std::size_t limit) {
  if (text.size() <= limit) return text;
  text.remove_prefix(text.size() - limit);
  while (!text.empty() && is_continuation(text.front())) text.remove_prefix(1);
  return text;
}

std::string_view first_bytes(std::string_view text, std::size_t limit) {
  if (text.size() <= limit) return text;
  while (limit > 0 && is_continuation(text[limit])) --limit;
  return text.substr(0, limit);
}

std::size_t column_of(std::string_view source, Span span) {
  const std::string_view before = source.substr(0, span.begin);
  return 1 + before.size() - std::ranges::count_if(before, is_continuation);
}

}  // namespace make24
