// What the far end of a stream can show.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "api/wording/say.hpp"
#include "api/wording/solution_text.hpp"
#include "verify/judgement.hpp"

namespace make24 {

/// As the escape sequences number them.
enum class Colour : std::uint8_t { bold = 1, dim = 2, red = 31, green, yellow, cyan = 36 };

struct Terminal {
  bool present = false;  ///< false for a file or a pipe
  bool colour = false;
  bool unicode = true;  ///< the locale is UTF-8
  std::size_t width = 80;

  static Terminal of_stdout();
  static Terminal of_stderr();

  [[nodiscard]] std::string paint(Colour paint, std::string_view text) const;

  /// `text` made printable, and wrapped if this is a terminal. See `wrap`.
  [[nodiscard]] std::string wrapped(std::string_view lead, std::string_view text,
                                    std::size_t indent) const;

  /// Two lines that point at the place of a judgement's message, or nothing if it has none.
  [[nodiscard]] std::string carets(const Judgement& judgement) const;

  /// `part` of `whole` as a bar, padded to `columns`. A part above zero always shows.
  [[nodiscard]] std::string bar(std::uint64_t part, std::uint64_t whole, std::size_t columns) const;
};

/// Empty if it is not set.
std::string_view environment_variable(const char* name);

/// The name of the locale that is set for a category, such as LC_CTYPE.
std::string_view locale_for(const char* category);

}  // namespace make24
