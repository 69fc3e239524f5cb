// The words and the harmless signs. The rules speak only of their kinds and roles, so another
// wording or another language needs only words in vocabulary.cpp.
#pragma once

#include "verify/extract/tokens.hpp"

namespace make24::prose {

/// The longest listed word, phrase or sign that stands at `at`, in any letter case. Its span is
/// empty if there is none.
Token look_up(Text text, std::size_t at);

}  // namespace make24::prose
