// Showing users their own text, safely and briefly.
#pragma once

#include <string>
#include <string_view>

namespace make24 {

inline constexpr std::string_view kEllipsis = "...";

/// It changes the direction of writing, as U+200F and U+202E do.
bool is_direction_mark(char32_t c);

/// A control character, a line separator or a direction mark.
bool steers_terminal(char32_t c);

/// A space, or a character that takes no room.
bool is_invisible(char32_t c);

/// `text` on one line and safe for a terminal. Whatever steers one, and stray bytes, become escapes
/// such as `\n` and `\x1b`; with `ascii`, so does everything beyond ASCII.
std::string printable(std::string_view text, bool ascii = false);

/// At most about `limit` bytes of `text`, with `...` where it was cut.
std::string abbreviate(std::string_view text, std::size_t limit = 40);

/// `'text'`, abbreviated and printable.
std::string quote(std::string_view text);

}  // namespace make24
