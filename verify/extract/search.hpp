// Small searches in raw text, for the stages that run before there are tokens.
#pragma once

#include <cstring>
#include <string_view>

#include "support/text/ascii.hpp"
#include "support/text/span.hpp"

namespace make24::prose {

using Text = std::string_view;
inline constexpr std::size_t kNowhere = Text::npos;

/// Whether `word` stands at `at`, in any letter case.
inline bool stands_at(Text text, std::size_t at, Text word) {
  if (at > text.size() || text.size() - at < word.size()) return false;
  for (std::size_t i = 0; i < word.size(); ++i) {
    if (text[at + i] != word[i] && to_lower(text[at + i]) != to_lower(word[i])) return false;
  }
  return true;
}

/// Whether `word` ends at `end`, in any letter case.
inline bool ends_at(Text text, std::size_t end, Text word) {
  return end >= word.size() && stands_at(text, end - word.size(), word);
}

/// The last `byte` before `end`. `rfind` looks at one byte at a time.
inline std::size_t last_byte(Text text, std::size_t end, char byte) {
#ifdef __GLIBC__
  const void* found = end == 0 ? nullptr : memrchr(text.data(), byte, end);
  return found == nullptr ? kNowhere : static_cast<const char*>(found) - text.data();
#else
  return text.substr(0, end).rfind(byte);
#endif
}

inline std::size_t start_of_line(Text text, std::size_t at) {
  return last_byte(text, at, '\n') + 1;
}

inline bool has_digit(Text text) { return std::ranges::any_of(text, is_digit); }

inline Span span_between(std::size_t begin, std::size_t end) {
  return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)};
}

inline Span trimmed(Text text, Span span) {
  while (span.begin < span.end && is_space(text[span.begin])) ++span.begin;
  while (span.begin < span.end && is_space(text[span.end - 1])) --span.end;
  return span;
}

}  // namespace make24::prose
