// The shortcut for the commonest answers: one calculation in ASCII, which the later stages would
// only copy.
#pragma once

#include <optional>

#include "verify/extract/extract.hpp"
#include "verify/extract/search.hpp"

namespace make24::prose {

struct PlainAnswer {
  Span span;
  FoundBy found_by;
  Text above;  ///< the lines before its mark
};

/// Such a calculation, if it is all of `part`, or ends it in a mark that starts a line.
std::optional<PlainAnswer> plain_answer(Text text, Span part, Extract mode);

}  // namespace make24::prose
