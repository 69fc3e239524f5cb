// Cutting running text into tokens. The wrappers of Markdown, LaTeX, HTML and JSON leave none.
#pragma once

#include "verify/extract/tokens.hpp"

namespace make24::prose {

Passage tokenize(Text text, Span part, const Dialect& dialect);

}  // namespace make24::prose
