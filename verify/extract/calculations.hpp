// Joining to each calculation all that belongs to it, and parting it from the next. Afterwards a
// calculation is a run of tokens that are all `is_math`.
#pragma once

#include "verify/extract/tokens.hpp"

namespace make24::prose {

Passage join_calculations(const Passage& passage);

}  // namespace make24::prose
