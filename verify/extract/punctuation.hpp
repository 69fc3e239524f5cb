// Settling the tokens that mean one thing in a calculation and another in prose: `1.`, `x`, `K`,
// `one`, `times`, brackets, stars, dashes and line breaks. Each rule looks only at the neighbours.
#pragma once

#include "verify/extract/tokens.hpp"

namespace make24::prose {

void settle_punctuation(Passage& passage);

}  // namespace make24::prose
