// Joining the lines of a calculation that is broken over several, and telling a bullet from a sign.
#pragma once

#include "verify/extract/tokens.hpp"

namespace make24::prose {

void settle_lines(Passage& passage);

}  // namespace make24::prose
