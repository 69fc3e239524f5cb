// Telling the numbers that count items from those that are calculated with: `Step 2:`, `2.`, `(2)`.
#pragma once

#include "verify/extract/tokens.hpp"

namespace make24::prose {

void settle_numbering(Passage& passage);

}  // namespace make24::prose
