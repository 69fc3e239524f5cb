// The places where a writer marks an answer. Each search runs from the end of `part`, and looks
// closely only at one rare byte, so the text before the last landmark costs nothing.
#pragma once

#include <optional>

#include "verify/extract/search.hpp"

namespace make24::prose {

struct Landmark {
  Span whole;
  Span content;
};

/// The last complete `<answer>…</answer>`.
std::optional<Landmark> last_answer_tag(Text text, Span part);

/// The same, or `<final_answer>` or `<solution>`.
std::optional<Landmark> last_tag(Text text, Span part);

/// The last complete `\boxed{…}`, `\fbox{…}` or the like.
std::optional<Landmark> last_box(Text text, Span part);

/// The last `Answer:`, `final answer is` or `答案：`. Its content runs to the end of `part`.
std::optional<Landmark> last_marker(Text text, Span part);

/// The length of the command and brace that open a box at `at`, or 0.
std::size_t box_opening_at(Text text, std::size_t at);

}  // namespace make24::prose
