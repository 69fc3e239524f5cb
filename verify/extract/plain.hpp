// The shortcut for the commonest answers: one calculation in ASCII, which the later stages would
// only copy.
#pragma once

#include <optional>

#include "verify/extract/extract.hpp"
#include "verify/extract/search.hpp"

namespace make24::prose {

/// Whether `text` is one calculation, with no sign in it that could mean anything else.
bool is_plain_calculation(Text text);

/// Such a calculation, if `text` has nothing else but `Answer:` before it or a tag around it.
std::optional<Span> plain_text(Text text, Extract mode);

/// Such a calculation, if it ends `reply` in a tag or a box, or after a marker that starts a line.
std::optional<Span> plain_ending(Text text, Span reply, Extract mode);

}  // namespace make24::prose
