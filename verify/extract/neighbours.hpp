// Step 4 for words. A word of arithmetic near a calculation is not understood, and must not be
// dropped either, so it goes to the grammar, which names it in its error.
#pragma once

#include "verify/extract/calculations.hpp"

namespace make24::prose {

/// One of the passage's calculations, with any words around it that could change its value, such
/// as `twice`.
Run reach_of(const Passage& passage, const Calculation& calculation);

}  // namespace make24::prose
