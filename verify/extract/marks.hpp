// The places where a writer marks an answer. They are found in the raw text, by a rare byte of
// each, so that the prose before the last of them need not be read.
#pragma once

#include <vector>

#include "verify/extract/extract.hpp"
#include "verify/extract/search.hpp"

namespace make24::prose {

struct Mark {
  FoundBy kind;
  std::uint32_t begin;
  Span content;
  /// Or else its content runs up to the next mark, and only the start of that is marked.
  bool is_closed;
};

/// In the order in which they start.
std::vector<Mark> find_marks(Text text, Span part);

}  // namespace make24::prose
