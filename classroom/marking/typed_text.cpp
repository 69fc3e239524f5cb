#include "classroom/marking/typed_text.hpp"

#ifndef __wasm__
#include <utf8proc.h>
#endif

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <cwctype>

#include "support/text/ascii.hpp"
#include "support/text/printable.hpp"
#include "support/text/utf8.hpp"

namespace make24 {
namespace {

constexpr char32_t kLeftOut = 0;

char32_t tidy(char32_t c) {
  const bool space = (c >= U'\t' && c <= U'\r') || c == 0xA0 || (c >= 0x2000 && c <= 0x200A) ||
                     c == 0x202F || c == 0x3000;
  if (space) return U' ';
  const bool invisible = c == 0xAD || c == 0x200B || is_direction_mark(c) || c == 0x2060 ||
                         c == 0xFE0E || c == 0xFE0F || c == 0xFEFF;
  return invisible ? kLeftOut : c;
}

char32_t narrow(char32_t c) {
  if (c >= U'！' && c <= U'～') return c - U'！' + U'!';
  switch (c) {
    case U'。': return U'.';
    case U'【': return U'[';
    case U'】': return U']';
    case U'’': return U'\'';
    case U'−':
    case U'–':
    case U'—': return U'-';
    default: return tidy(c);
  }
}

char32_t fold(char32_t c) {
  c = narrow(c);
  if (c == U' ') return kLeftOut;
#ifdef __wasm__
  return std::towlower(c);  // elsewhere this would depend on the locales that are installed
#else
  return utf8proc_tolower(static_cast<utf8proc_int32_t>(c));
#endif
}

std::string respelled(std::string_view text, char32_t (*respell)(char32_t)) {
  std::string out;
  while (!text.empty()) {
    const CodePoint point = first_code_point(text);
    const char32_t c = point.valid ? respell(point.value) : U'\uFFFD';
    text.remove_prefix(point.length);
    if (c == kLeftOut || (c == U' ' && (out.empty() || out.back() == ' '))) continue;
    boost::locale::utf::utf_traits<char>::encode(c, std::back_inserter(out));
  }
  if (out.ends_with(' ')) out.pop_back();
  return out;
}

bool splits_word(std::string_view text, std::size_t at) {
  return at > 0 && at < text.size() && is_letter(text[at - 1]) && is_letter(text[at]);
}

}  // namespace

std::string tidied(std::string_view text) { return respelled(text, tidy); }
std::string narrowed(std::string_view text) { return respelled(text, narrow); }
std::string folded(std::string_view text) { return respelled(text, fold); }

bool has_words(std::string_view text) {
  // Chinese characters start with the bytes from E4 to E9.
  return std::ranges::any_of(text, [](unsigned char c) {
    return is_letter(static_cast<char>(c)) || (c >= 0xE4 && c <= 0xE9);
  });
}

Arithmetic arithmetic_in(std::string_view text) {
  std::string shape = folded(text);
  std::ranges::replace_if(shape, is_digit, '0');
  const auto has = [&](const std::string& part) { return shape.find(part) != std::string::npos; };
  if (has("00:00")) return Arithmetic::none;  // a time may end in `+08:00`
  for (const std::string sign : {"+", "*", "x", "×", "÷", "-", "/"}) {
    const bool is_in_dates = sign == "-" || sign == "/";
    if ((!is_in_dates && has('0' + sign + '0')) || has(sign + "(0") || has("0)" + sign)) {
      return Arithmetic::surely;
    }
  }
  const bool is_date = has("000") || has("0/00/00");
  return !is_date && (has("0-0") || has("0/0")) ? Arithmetic::perhaps : Arithmetic::none;
}

bool starts_with_phrase(std::string_view text, Phrases phrases) {
  return std::ranges::any_of(phrases, [&](std::string_view phrase) {
    return text.starts_with(phrase) && !splits_word(text, phrase.size());
  });
}

bool ends_with_phrase(std::string_view text, Phrases phrases) {
  return std::ranges::any_of(phrases, [&](std::string_view phrase) {
    return text.ends_with(phrase) && !splits_word(text, text.size() - phrase.size());
  });
}

bool has_phrase(std::string_view text, Phrases phrases) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!splits_word(text, at) && starts_with_phrase(text.substr(at), phrases)) return true;
  }
  return false;
}

bool is_phrase(std::string_view text, Phrases phrases) {
  return std::ranges::any_of(
      phrases, [&](std::string_view phrase) { return equal_ignoring_case(text, phrase); });
}

}  // namespace make24
