// The values of the number tokens, for the actions of every grammar.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "support/text/utf8.hpp"

namespace make24::grammar {

/// A digit, a point or a letter, from its full-width or raised form.
inline char to_ascii(char32_t c) {
  if (c < 0x80) return static_cast<char>(c);
  const std::size_t raised = std::u32string_view(U"⁰¹²³⁴⁵⁶⁷⁸⁹").find(c);
  return static_cast<char>(raised != std::u32string_view::npos ? '0' + raised : c - (U'０' - U'0'));
}

/// A `numeral` in ASCII and without spare leading zeros: `08` gives `8`, and `.5` gives `0.5`.
inline std::string ascii_numeral(std::string_view text) {
  std::string digits = "0";
  while (!text.empty()) {
    const CodePoint c = first_code_point(text);
    const char ascii = to_ascii(c.value);
    if (digits == "0" && ascii != '.') digits.clear();
    digits += ascii;
    text.remove_prefix(c.length);
  }
  return digits;
}

/// The value of a `card_letter`.
inline std::uint64_t letter_value(std::string_view text) {
  switch (to_ascii(first_code_point(text).value) | 0x20) {
    case 'j': return 11;
    case 'q': return 12;
    case 'k': return 13;
    default: return 1;
  }
}

}  // namespace make24::grammar
