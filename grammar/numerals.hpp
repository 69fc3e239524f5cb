// The values of the number tokens, for the actions of every grammar.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "grammar/parse.hpp"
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

/// The runs of digits in `text`, in ASCII.
inline std::vector<std::string> digit_groups(std::string_view text) {
  std::vector<std::string> groups;
  for (bool in_group = false; !text.empty();) {
    const CodePoint c = first_code_point(text);
    const bool is_digit =
        (c.value >= U'0' && c.value <= U'9') || (c.value >= U'０' && c.value <= U'９');
    if (is_digit && !in_group) groups.emplace_back();
    if (is_digit) groups.back() += to_ascii(c.value);
    in_group = is_digit;
    text.remove_prefix(c.length);
  }
  return groups;
}

struct MixedNumber {
  std::uint64_t whole = 0;
  std::uint64_t numerator = 0;
  std::uint64_t denominator = 0;
};

/// The parts of `2 2/3`, `2⅔` or `⅔`.
inline MixedNumber mixed_number_in(std::string_view text) {
  constexpr std::u32string_view kSigns = U"¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞";
  constexpr std::array<std::uint8_t, kSigns.size()> kNumerators{1, 1, 3, 1, 1, 1, 1, 2, 1,
                                                                2, 3, 4, 1, 5, 1, 3, 5, 7};
  constexpr std::array<std::uint8_t, kSigns.size()> kDenominators{4, 2, 4, 7, 9, 10, 3, 3, 5,
                                                                  5, 5, 5, 6, 6, 8,  8, 8, 8};
  const std::vector<std::string> groups = digit_groups(text);
  const std::uint64_t whole = groups.empty() ? 0 : std::stoull(groups[0]);
  if (groups.size() == 3) return {whole, std::stoull(groups[1]), std::stoull(groups[2])};
  const std::size_t sign =
      kSigns.find(first_code_point(text.substr(text.find_first_not_of("0123456789 "))).value);
  return {whole, kNumerators[sign], kDenominators[sign]};
}

/// The value of a `card_letter`.
inline std::uint64_t letter_value(std::string_view text, Faces faces) {
  switch (to_ascii(first_code_point(text).value) | 0x20) {
    case 'j': return faces.value_or(11);
    case 'q': return faces.value_or(12);
    case 'k': return faces.value_or(13);
    case 't': return 10;
    default: return 1;
  }
}

}  // namespace make24::grammar
