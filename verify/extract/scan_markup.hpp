// One pass over a text that finds its landmarks and rubs out what is not part of an answer.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "support/text/span.hpp"

namespace make24 {

/// The last of each kind that is complete and outside reasoning.
struct Landmarks {
  std::optional<Span> tag;     ///< between `<answer>` and `</answer>`
  std::optional<Span> boxed;   ///< between the braces of `\boxed{}`
  std::optional<Span> marker;  ///< from the end of `Answer:` to the end of the text
};

struct Markup {
  Landmarks in_text;
  Landmarks in_tag;  ///< those inside `in_text.tag`
};

enum class Erase : std::uint8_t {
  reasoning,  ///< `<think>` and end-of-text tokens
  wrappers,   ///< also tags, Markdown, quotes and LaTeX delimiters; sentences become lines
};

/// Erasing overwrites with spaces, so that spans stay true and `1<think></think>2` is never 12.
Markup scan_markup(std::string& text, Erase erase);

}  // namespace make24
