// What the rule chose, put into the language of expressions.
#pragma once

#include "verify/extract/marked_answer.hpp"

namespace make24::prose {

Answer write_answer(Offers& offers, const Choice& choice);

Answer as_typed(Text text, Span part, FoundBy found_by);

}  // namespace make24::prose
