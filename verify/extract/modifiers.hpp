// Words that change a calculation's value, and that no spelling covers. They stay in the answer, so
// that the parser refuses them by name. Each function returns the calculation's new bound.
#pragma once

#include "verify/extract/tokens.hpp"

namespace make24::prose {

/// "twice 3*8", "add 1 to 3*8", "100 minus the result of 3*8", "n + 3*8", "f(3*8)"
std::size_t start_with_modifiers(const Passage& p, std::size_t limit, Run run);

/// "3*8 squared", "3*8, then double it", "3*8 added to 5", "3*8k"
std::size_t end_with_modifiers(const Passage& p, Run run);

}  // namespace make24::prose
