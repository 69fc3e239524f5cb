// Finding the next of the marks that marks.hpp lists.
#pragma once

#include <cstdint>

#include "verify/extract/marks.hpp"
#include "verify/extract/search.hpp"

namespace make24::prose {

struct Mark {
  enum Kind : std::uint8_t {
    none,  ///< its span is the end of the text
    padding,
    opens_reasoning,
    closes_reasoning,
    end_of_turn,
    end_of_text,
    model_turn,
    other_turn,
  };

  Kind kind = none;
  Span span;
  const ReasoningMarks* family = nullptr;
};

/// The first mark from `from` on. A search for only those in angle brackets is faster.
Mark find_mark(Text text, std::size_t from, bool angled_only = false);

}  // namespace make24::prose
