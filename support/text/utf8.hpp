// Characters in UTF-8 text, which may be damaged.
#pragma once

#include <cstddef>
#include <string_view>

#include "support/text/span.hpp"

namespace make24 {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

struct CodePoint {
  char32_t value;
  std::size_t length;  ///< in bytes
  bool valid;          ///< if not, `value` is one stray byte
};

/// `text` must not be empty.
CodePoint first_code_point(std::string_view text);

/// The first or last `limit` bytes or so, never cut inside a character.
std::string_view first_bytes(std::string_view text, std::size_t limit);
std::string_view last_bytes(std::string_view text, std::size_t limit);

/// The place of `span` as people count it: characters from 1.
std::size_t column_of(std::string_view source, Span span);

}  // namespace make24
