// Steps 2 to 5 of the rule, applied to a reply or a part of one.
#pragma once

#include <span>

#include "verify/extract/marks.hpp"

namespace make24::prose {

/// `marks` are those of `part`.
Answer choose(Text text, Span part, std::span<const Mark> marks, const Dialect& dialect);

/// What one mark holds, with no regard for the text around it.
Answer choose_within(Text text, const Mark& mark, const Dialect& dialect);

/// All of `part`, which may be a list of steps or a claim.
Answer take_whole(Text text, Span part, const Dialect& dialect);

}  // namespace make24::prose
