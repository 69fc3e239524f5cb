// Showing users their own text: safely, briefly, and with a caret under a span.
#pragma once

#include <string>
#include <string_view>

#include "ast/span.hpp"

namespace make24 {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

struct CodePoint {
  char32_t value;
  std::size_t length;  ///< in bytes
  bool valid;          ///< if not, `value` is one stray byte
};

/// The first character of a UTF-8 text that is not empty.
CodePoint first_code_point(std::string_view text);

/// A control character, line separator or direction override.
bool steers_terminal(char32_t c);

/// `text` without ASCII white space at either end.
std::string_view trim(std::string_view text);

/// `text` on one line and safe for a terminal. Control characters, direction overrides and stray
/// bytes become escapes such as `\n` and `\x1b`; with `ascii`, so does everything beyond ASCII.
std::string printable(std::string_view text, bool ascii = false);

/// At most about `limit` bytes of `text`, with `...` where it was cut.
std::string abbreviate(std::string_view text, std::size_t limit = 40);

/// `'text'`, abbreviated and printable, for use in a message.
std::string quote(std::string_view text);

/// Terminal columns that a printable text takes.
std::size_t display_width(std::string_view text);

/// The place of `span` as people count it: characters from 1.
std::size_t column_of(std::string_view source, Span span);

struct CaretOptions {
  std::size_t width = 76;  ///< a longer line is cut down to the part around the span
  bool ascii = false;
};

/// Two indented lines, each with its line break: the source's line that holds `span`, and carets
/// under the span.
std::string draw_carets(std::string_view source, Span span, CaretOptions options = {});

}  // namespace make24
