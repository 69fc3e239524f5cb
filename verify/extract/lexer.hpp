// Cutting running text into tokens. The wrappers of Markdown, LaTeX, HTML and JSON leave none.
#pragma once

#include "verify/extract/tokens.hpp"

namespace make24::prose {

Passage tokenize(Text text, Span part);

}  // namespace make24::prose
