// The shortcut for the commonest answers: one calculation in ASCII, which the later stages would
// only copy.
#pragma once

#include "verify/extract/search.hpp"

namespace make24::prose {

/// Whether `text` is one calculation, with no sign in it that could mean anything else.
bool is_plain_calculation(Text text);

}  // namespace make24::prose
